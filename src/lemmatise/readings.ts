import type { Span, WordReadings } from '../engine/types.ts';
import { matchCase } from '../text/case.ts';
import { foldWord } from '../text/fold.ts';
import type { Correction, Reading } from './types.ts';

const MAX_READING_COUNT = 5;
const MIN_PROBABILITY = 0.01;

/** Returns the readings of the text in `span`, most probable first, from the checker's readings of its `words`. */
export function combineReadings(text: string, span: Span, words: WordReadings[], correct: Correction): Reading[] {
  let combined: Reading[] = [{ text: '', probability: 1 }];
  let offset = span.start;
  for (const { start, end, known, readings } of words) {
    if (correct === 'none' || (correct === 'non-word' && known)) continue;
    const typed = text.slice(start, end);
    const separator = text.slice(offset, start);
    const probable = readings.filter(({ probability }, rank) => rank === 0 || probability >= MIN_PROBABILITY);
    combined = combined
      .flatMap((prefix) =>
        probable.map((word) => ({
          text: prefix.text + separator + (word.text === foldWord(typed) ? typed : matchCase(typed, word.text)),
          probability: prefix.probability * Math.max(word.probability, MIN_PROBABILITY),
        })),
      )
      .sort((a, b) => b.probability - a.probability)
      .slice(0, MAX_READING_COUNT);
    offset = end;
  }
  return combined.map((reading) => ({ ...reading, text: reading.text + text.slice(offset, span.end) }));
}

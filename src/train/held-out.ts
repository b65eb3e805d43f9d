import { foldWord } from '../text/fold.ts';
import { hashText } from '../text/hash.ts';
import { tokenise } from '../text/tokens.ts';
import type { TrainingData } from './training-data.ts';

/** Lines are held out in runs of this length, because neighbouring lines share their rare words. */
const RUN_LENGTH = 40;

function collectKeys(lines: string[]): Set<string> {
  const keys = new Set<string>();
  for (const line of lines) for (const { key } of tokenise(line)) keys.add(key);
  return keys;
}

/** Separates lines that the tables will not be counted from, so that they behave like a user's text. They are shuffled. */
export function splitHeldOut(data: TrainingData): { remainder: TrainingData; heldOutLines: string[] } {
  const heldOutLines: string[] = [];
  const texts = data.texts.map((text) => ({
    ...text,
    lines: text.lines.filter((line, index) => {
      const run = Math.floor(index / RUN_LENGTH);
      const isHeldOut = Math.floor((run + 1.5) * text.heldOutFraction) > Math.floor((run + 0.5) * text.heldOutFraction);
      if (isHeldOut) heldOutLines.push(line);
      return !isHeldOut;
    }),
  }));
  let { lists } = data;
  if (lists.some(({ fromTexts }) => fromTexts)) {
    const leaked = collectKeys(heldOutLines).difference(collectKeys(texts.flatMap(({ lines }) => lines)));
    lists = lists.map((list) =>
      list.fromTexts ? { ...list, words: list.words.filter(([word]) => !leaked.has(foldWord(word))) } : list,
    );
  }
  return { remainder: { ...data, texts, lists }, heldOutLines: heldOutLines.sort((a, b) => hashText(a) - hashText(b)) };
}

// Builds the model of the unsupported languages from their word frequency lists.
import { createDescriptor } from '../../languages/descriptor.ts';
import { US_KEYBOARD } from '../../languages/keyboard.ts';
import { packModel } from '../../model/container.ts';
import { FOREIGN_COST_STEP, FOREIGN_MODEL_CODE } from '../../model/tables.ts';
import { foldWord } from '../../text/fold.ts';
import { hashText } from '../../text/hash.ts';
import { Counter } from '../counter.ts';
import { trainCharacterModel } from '../lexicon/character-ngrams.ts';
import { createSlots, insertNode } from '../ngrams/slots.ts';

export interface FrequencyList {
  /** A BCP 47 language subtag. */
  code: string;
  rows: string[][];
}

const MAX_WORD_COUNT = 20_000;
const CHARACTER_MODEL = { order: 4, maxCount: 7000 };
/** The fraction of running text that a list is assumed to cover. */
const LIST_COVERAGE = 0.88;

export function buildForeignModel(lists: readonly FrequencyList[]): Uint8Array {
  const wordCounts = lists.map(({ rows }) => {
    const counts = new Counter();
    for (const [word, count] of rows.slice(0, MAX_WORD_COUNT)) counts.add(foldWord(word), Number(count));
    return counts;
  });
  const wordCosts = createSlots(wordCounts.reduce((sum, { size }) => sum + size, 0));
  const languages = wordCounts.map((counts, index) => {
    const total = counts.values().reduce((sum, count) => sum + count, 0);
    for (const [word, count] of counts) {
      insertNode(
        wordCosts,
        index,
        hashText(word),
        Math.round(-Math.log((LIST_COVERAGE * count) / total) / FOREIGN_COST_STEP),
      );
    }
    // The character model scores only unlisted words, which resemble word types rather than tokens.
    const types = counts.keys().map((word): [string, number] => [word, 1]);
    return {
      code: lists[index].code,
      characterModel: trainCharacterModel(types, CHARACTER_MODEL.order, CHARACTER_MODEL.maxCount),
    };
  });
  const descriptor = createDescriptor({
    code: FOREIGN_MODEL_CODE,
    name: 'Other languages',
    characters: 'a',
    layout: 'us',
    keyboards: { us: US_KEYBOARD },
  });
  return packModel({ descriptor, languageIdModel: trainCharacterModel([], 1, 0) }, { languages, wordCosts });
}

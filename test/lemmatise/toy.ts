// A small English model, and a stub checker with fixed readings.

import { Lemmatiser } from '../../src/lemmatise/index.ts';
import { tokenise } from '../../src/text/tokens.ts';
import { trainLemmas } from '../../src/train/lemmas/index.ts';
import type { LemmaTrainingData } from '../../src/train/lemmas/training-data.ts';

const NOUNS = 'dog cat bird horse duck goat cow hen frog fish'.split(' ');
const VERBS = 'walk jump call play look help pull work talk fish'.split(' ');
const createWord = (form: string, pos: string, lemma = form) => ({ form, lemma, pos });
const [the, they, stop] = [createWord('the', 'DET'), createWord('they', 'PRON'), createWord('.', 'PUNCT')];

export const TRAINING_DATA: LemmaTrainingData = {
  sentences: NOUNS.flatMap((noun, index) => [
    [the, createWord(`${noun}s`, 'NOUN', noun), createWord(`${VERBS[index]}ed`, 'VERB', VERBS[index]), stop],
    [they, createWord(VERBS[index], 'VERB'), the, createWord(noun, 'NOUN'), stop],
    [they, createWord('do', 'AUX'), createWord("n't", 'PART', 'not'), createWord(VERBS[index], 'VERB'), stop],
    [
      createWord('Mr.', 'PROPN'),
      createWord('Reed', 'PROPN'),
      createWord(`${VERBS[index]}s`, 'VERB', VERBS[index]),
      stop,
    ],
  ]),
  isSelfLabelled: false,
  lexicalFeatures: [],
  grammar: [],
  tokenisationRules: { clitics: ["n't"], hyphens: false, ordinals: true },
  epochCount: 10,
};
export const MODEL = trainLemmas(TRAINING_DATA);

type ReadingsByWord = Record<string, { known: boolean; readings: Record<string, number> }>;

export function createToyLemmatiser(
  readingsByWord: ReadingsByWord = {},
  language: string | null = 'en',
  model = MODEL,
) {
  const readings = async (text: string) =>
    tokenise(text)
      .filter(({ type }) => type === 'word')
      .map(({ start, end, key }) => {
        const { known, readings } = Object.hasOwn(readingsByWord, key)
          ? readingsByWord[key]
          : { known: true, readings: { [key]: 1 } };
        const ranked = Object.entries(readings).map(([text, probability]) => ({ text, probability }));
        return { start, end, language, known, readings: ranked };
      });
  return new Lemmatiser({ readings }, { en: () => model });
}

/** The text as `form/lemma/POS` words, with `|` between sentences. */
export async function formatGloss(lemmatiser: Lemmatiser, text: string, options = {}) {
  const sentences = await lemmatiser.lemmatise(text, options);
  return sentences
    .map(({ tokens }) => tokens.map(({ form, lemma, pos }) => `${form}/${lemma}/${pos}`).join(' '))
    .join(' | ');
}

import { WORD_BOUNDARY } from '../../engine/lexicon/character-model.ts';
import type { Descriptor } from '../../languages/descriptor.ts';
import type { CharacterNgramTable } from '../../model/tables.ts';
import type { TokenType } from '../corpus.ts';
import { buildSmoothedTable } from '../ngrams/kneser-ney.ts';
import { NgramCounter } from '../ngrams/ngram-counter.ts';

const LANGUAGE_ID_MODEL = { order: 4, maxCount: 24_000 };
/** Every language's counts are scaled to this total, so that all are smoothed equally. */
const SCALED_TOKEN_COUNT = 1e6;

export function trainCharacterModel(
  words: Iterable<[word: string, weight: number]>,
  order: number,
  maxCount: number,
): CharacterNgramTable {
  const counter = new NgramCounter(order);
  for (const [word, weight] of words) {
    counter.startSequence(WORD_BOUNDARY);
    for (let offset = 0; offset < word.length; offset++) counter.addSymbol(word.charCodeAt(offset), weight);
    counter.addSymbol(WORD_BOUNDARY, weight);
  }
  return { order, slots: buildSmoothedTable(counter, { maxCount }) };
}

/** Models running text, part of it typed with fallback characters. */
export function trainLanguageIdModel(
  corpus: { getWordTypes(): Pick<TokenType, 'key' | 'weightedCount'>[] },
  { fallbackCharacters, fallbackPrior }: Descriptor,
): CharacterNgramTable {
  const types = corpus.getWordTypes();
  const scale = SCALED_TOKEN_COUNT / types.reduce((sum, { weightedCount }) => sum + weightedCount, 0);
  const applyFallbacks = (word: string, rank: number): string =>
    word.replace(
      /./g,
      (character) => fallbackCharacters[character]?.[rank] ?? fallbackCharacters[character]?.[0] ?? character,
    );
  const forms = types.flatMap(({ key, weightedCount }): [string, number][] => [
    [key, weightedCount * scale],
    [applyFallbacks(key, 0), weightedCount * scale * fallbackPrior * 2],
    [applyFallbacks(key, 1), weightedCount * scale * fallbackPrior],
  ]);
  return trainCharacterModel(
    forms.filter(([, weight]) => weight > 0),
    LANGUAGE_ID_MODEL.order,
    LANGUAGE_ID_MODEL.maxCount,
  );
}

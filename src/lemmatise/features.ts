import { getShape } from '../text/case.ts';
import { foldWord } from '../text/fold.ts';
import { hashText, mixHash } from '../text/hash.ts';
import type { Analyser, Analysis, Candidate } from './analyser.ts';

/** A word's analysis, with the hashes of its form that the feature templates use. */
export interface AnalysedWord extends Analysis {
  form: string;
  key: number;
  shape: number;
  prefixHashes: number[];
  suffixHashes: number[];
}

const AFFIX_LENGTHS = [1, 2, 3, 4, 5];
const BOUNDARY_WORD: AnalysedWord = {
  form: '',
  key: 1,
  shape: 1,
  prefixHashes: [],
  suffixHashes: [],
  ambiguityClass: 1,
  ending: 1,
  candidates: [],
};
/** The window for long-distance ending features, such as an infinitive's effect on its auxiliary. */
const WINDOW_RADIUS = 5;

export function analyseWord(analyser: Analyser, form: string): AnalysedWord {
  const folded = foldWord(form);
  const characterClasses = folded.replace(/\p{L}+/gu, 'a').replace(/\d+/g, '0');
  return {
    ...analyser.analyseForm(folded),
    form,
    key: hashText(folded),
    shape: hashText(getShape(form) + characterClasses.slice(0, 4)),
    prefixHashes: AFFIX_LENGTHS.map((length) => hashText(folded.slice(0, length))),
    suffixHashes: AFFIX_LENGTHS.map((length) => hashText(folded.slice(-length))),
  };
}

function addTemplateIds(firstId: number, values: number[]): number[] {
  return values.map((value, index) => mixHash(firstId + index, value));
}

/** Returns the features of `word` at `index` that do not depend on its lemma. */
export function extractWordFeatures(words: AnalysedWord[], index: number, word: AnalysedWord): number[] {
  const [secondPrevious, previous, next, secondNext] = [-2, -1, 1, 2].map(
    (offset) => words[index + offset] ?? BOUNDARY_WORD,
  );
  return addTemplateIds(1, [
    0,
    word.key,
    word.ambiguityClass,
    mixHash(word.shape, previous.shape),
    mixHash(word.shape, next.shape),
    mixHash(mixHash(word.shape, word.ambiguityClass), Number(index === 0)),
    mixHash(word.shape, word.key),
    ...word.prefixHashes,
    ...word.suffixHashes,
    ...[previous, next].flatMap((neighbour) => [
      neighbour.key,
      neighbour.suffixHashes[2],
      neighbour.prefixHashes[2],
      mixHash(word.key, neighbour.key),
      mixHash(word.key, neighbour.ambiguityClass),
      mixHash(word.ambiguityClass, neighbour.ambiguityClass),
      mixHash(word.ambiguityClass, neighbour.ending),
      mixHash(word.prefixHashes[2], neighbour.prefixHashes[1]),
    ]),
    ...[secondPrevious, secondNext].flatMap((neighbour) => [neighbour.key, neighbour.ambiguityClass]),
    mixHash(next.ambiguityClass, secondNext.ambiguityClass),
  ]);
}

/** Returns the features that pair one candidate lemma with the context of `index`. */
export function extractContextFeatures(words: AnalysedWord[], index: number, { attested }: Candidate): number[] {
  if (!attested) return [];
  const { lemma, ending } = attested;
  const adjacent = [words[index - 1] ?? BOUNDARY_WORD, words[index + 1] ?? BOUNDARY_WORD].flatMap((neighbour) => [
    mixHash(ending, neighbour.key),
    mixHash(mixHash(ending, neighbour.ending), neighbour.ambiguityClass),
    mixHash(lemma, neighbour.ending),
    mixHash(lemma, neighbour.ambiguityClass),
  ]);
  const following = words
    .slice(index + 1, index + 1 + WINDOW_RADIUS)
    .map((neighbour) => mixHash(mixHash(lemma, neighbour.ending), 1));
  const preceding = words
    .slice(Math.max(0, index - WINDOW_RADIUS), index)
    .map((neighbour) => mixHash(mixHash(ending, neighbour.ending), 2));
  return [...addTemplateIds(100, adjacent), ...new Set([...following, ...preceding])];
}

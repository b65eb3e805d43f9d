// What one word says for one language, by its lexicon and at most one edit.
import { WordFlag } from '../../model/word-flags.ts';
import { memoize, memoizeByObject } from '../../text/memoize.ts';
import type { Token } from '../../text/tokens.ts';
import { createPass, type Match } from '../error-model/automaton-search.ts';
import { ERROR_COST } from '../error-model/error-model.ts';
import type { Word } from '../language-model/vocabulary.ts';
import type { LanguageResources } from '../resources.ts';
import { getBackgroundCost } from './foreign-model.ts';

export type EvidenceKind =
  | 'frequent'
  | 'common'
  | 'rare'
  | 'name'
  | 'informal'
  | 'morphology'
  | 'restored'
  | 'typo'
  | 'unknown'
  | 'foreign'
  | 'otherAlphabet';

export interface WordEvidence {
  /** -ln P(word | language), allowing for a typo or a borrowed word. */
  cost: number;
  kind: EvidenceKind;
}

const WORD_CACHE_SIZE = 10_000;
const MAX_FREQUENT_COST = 8.5;
const MAX_COMMON_COST = 11.5;
const RESTORATION_COST = 1;
/** Names are shared between languages, so a capitalised word has this weight. */
const NAME_WEIGHT = 0.3;

export function getEvidenceWeight({ shape }: Token, index: number): number {
  return shape === 'lower' || shape === 'upper' || (index === 0 && shape === 'title') ? 1 : NAME_WEIGHT;
}

/** Returns whether `word` is a native word so frequent that no other account of it is needed. */
export function isCommonWord({ source, cost, flags }: Word): boolean {
  return source === 'lexicon' && cost < MAX_COMMON_COST && !(flags & WordFlag.foreign);
}

function classifyWord({ source, cost, flags }: Word): EvidenceKind {
  if (source === 'outOfVocabulary') return 'unknown';
  if (flags & WordFlag.foreign) return 'foreign';
  if (flags & WordFlag.informal) return 'informal';
  if (cost < MAX_FREQUENT_COST) return 'frequent';
  if (flags & WordFlag.name) return 'name';
  if (cost < MAX_COMMON_COST) return 'common';
  if (source === 'morphology') return source;
  return flags & WordFlag.inDictionary ? 'rare' : 'unknown';
}

function getMatchCost({ totalCost, editCount, restoredCount }: Match): number {
  return totalCost + (editCount > 0 ? ERROR_COST : 0) + (restoredCount > 0 ? RESTORATION_COST : 0);
}

function computeEvidence({ vocabulary, search, errorModel }: LanguageResources, key: string): WordEvidence {
  const word = vocabulary.getWord(key);
  const backgroundCost = getBackgroundCost(key);
  if (!word.isInAlphabet) return { cost: backgroundCost, kind: 'otherAlphabet' };
  let evidence = { cost: Math.min(word.cost, backgroundCost), kind: classifyWord(word) };
  if (isCommonWord(word)) return evidence;
  const editCount = word.flags & (WordFlag.inDictionary | WordFlag.foreign) ? 0 : 1;
  const pass = createPass(editCount, evidence.cost - editCount * ERROR_COST, 0, { maxMorphologyCost: 0, pathBeam: 10 });
  for (const match of search.findMatches(errorModel.prepareWord(key), [pass])) {
    const cost = getMatchCost(match);
    if (cost < evidence.cost) evidence = { cost, kind: match.editCount > 0 ? 'typo' : 'restored' };
  }
  return evidence;
}

const getEvidenceCache = memoizeByObject((resources: LanguageResources) =>
  memoize(WORD_CACHE_SIZE, (key) => computeEvidence(resources, key)),
);

export function getWordEvidence(resources: LanguageResources, key: string): WordEvidence {
  return getEvidenceCache(resources)(key);
}

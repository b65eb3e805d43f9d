// The extent of the automaton search for each kind of word. The search dominates the running time.
import { WordFlag } from '../../model/word-flags.ts';
import { createPass, MAX_MATCH_COST, type SearchPass } from '../error-model/automaton-search.ts';
import type { Word } from '../language-model/vocabulary.ts';
import { isValidWord } from '../lexicon/lexicon.ts';
import type { LanguageResources } from '../resources.ts';

export interface SearchConfig {
  passes: SearchPass[];
  maxCandidateCount: number;
  /** Whether to add the candidates that sound alike, and hyphenations. */
  isBroad: boolean;
}

/**
 * For one, two and three edits: how much more a match may cost than the typed word, and than the best match.
 * In a language with a morphology most forms are rare, so context seldom compensates for a high cost.
 */
// biome-ignore format: a table
const MARGINS = {
  wordList: { valid: [[9.5, 10]], doubtful: [[3, 7], [1, 4]], outOfVocabulary: [[3, 8], [2, 5], [1, 2]] },
  morphology: { valid: [[4.5, 8]], doubtful: [[2, 7], [-1, 3]], outOfVocabulary: [[3, 8], [1, 4]] },
};
const MAX_TRUSTED_NAME_COST = 13.5;
/** Context can seldom make up for a match above this cost when the typed word is valid. */
const MAX_REAL_WORD_MATCH_COST = 22;
/** For each pass, it is skipped after a match below this cost and this far below the typed word's. */
const SUFFICIENT = { costs: [0, 14, 21], margin: 8 };
const MIN_LENGTH_FOR_EDITS = [0, 3, 7];
/** In the morphology for an unknown word, and for two edits. A compound's second stem needs the wider ones. */
const PATH_BEAMS = { compounding: { morphology: 13, twoEdits: 9 }, other: { morphology: 12, twoEdits: undefined } };
/** The same margin in a language with a morphology, at any cost: there one edit nearly always explains a typo. */
const SUFFICIENT_MORPHOLOGY_MARGIN = 10;
/** A well-formed word must cost this much more than one nat a character to lose to an unlisted form or a second edit. */
const MIN_SUSPECT_EXCESS_COST = 10;

export function getSearchConfig(word: Word, { lexicon, descriptor }: LanguageResources): SearchConfig {
  const hasMorphology = lexicon.tables.morphologyRoot !== undefined;
  const pathBeams = PATH_BEAMS[hasMorphology && descriptor.hasClosedCompounds ? 'compounding' : 'other'];
  const { source, cost, text, flags } = word;
  const isUnknown = source === 'outOfVocabulary' || (!hasMorphology && (flags & WordFlag.suspectedMisspelling) !== 0);
  // Many typos happen to spell a rare name.
  const isTrusted = isValidWord(word) && !(flags & WordFlag.name && cost > MAX_TRUSTED_NAME_COST);
  const margins =
    MARGINS[hasMorphology ? 'morphology' : 'wordList'][
      isUnknown ? 'outOfVocabulary' : isTrusted ? 'valid' : 'doubtful'
    ];
  const isSuspect = isUnknown || (source === 'morphology' && cost - text.length >= MIN_SUSPECT_EXCESS_COST);
  const maxEditCount = isSuspect || !hasMorphology ? margins.length : 1;
  const maxCost = isTrusted ? Math.max(cost + 2, MAX_REAL_WORD_MATCH_COST) : Infinity;
  const passes: SearchPass[] = [];
  for (let index = 0; index < maxEditCount && text.length >= MIN_LENGTH_FOR_EDITS[index]; index++) {
    const [slack, beam] = margins[index];
    const sufficientCost = Math.min(cost - SUFFICIENT.margin, SUFFICIENT.costs[index]);
    passes.push(
      createPass(index + 1, Math.min(cost + slack, maxCost), beam, {
        sufficientCost:
          hasMorphology && index > 0 ? Math.max(sufficientCost, cost - SUFFICIENT_MORPHOLOGY_MARGIN) : sufficientCost,
        // An unlisted form gains little from its context, so it must be more probable than the typed word by itself.
        maxMorphologyCost: index === 0 && isSuspect ? Math.min(cost - 1, MAX_MATCH_COST) : 0,
        morphologyPathBeam: isUnknown ? pathBeams.morphology : undefined,
        pathBeam: index > 0 ? pathBeams.twoEdits : undefined,
      }),
    );
  }
  const isBroad = margins.length > 1 && text.length >= MIN_LENGTH_FOR_EDITS[1];
  return { passes, maxCandidateCount: isUnknown ? 16 : 12, isBroad };
}

/** Returns `config` with only its search for one edit. */
export function narrowSearch({ passes, maxCandidateCount }: SearchConfig): SearchConfig {
  return { passes: passes.slice(0, 1), maxCandidateCount, isBroad: false };
}

/** For a word that is known to be wrong, however frequent it is. */
export const UNCONDITIONAL_CONFIG: SearchConfig = {
  passes: [1, 2].map((editCount) => createPass(editCount, MAX_MATCH_COST, 8)),
  maxCandidateCount: 10,
  isBroad: true,
};

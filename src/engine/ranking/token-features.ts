// The ranker's features of a typed token. Each is scaled to about [-2, 2]. A model stores the names it was fitted on, so
// an entry may be added freely; to change the meaning of one, rename it.
import { WordFlag } from '../../model/word-flags.ts';
import { HYPHEN_KEY } from '../../text/tokens.ts';
import type { Word } from '../language-model/vocabulary.ts';
import type { LatticePosition } from '../lattice/lattice.ts';

import { clampMagnitude } from '../lexicon/costs.ts';
import { isUnfamiliar, type TokenInput } from './feature-inputs.ts';

const MIN_AFFIX_WORD_LENGTH = 4;

export function hasFlag({ flags }: Word, flag: number): number {
  return flags & flag ? 1 : 0;
}

function isCapitalised(position: LatticePosition | undefined): number {
  return position !== undefined && position.token.shape !== 'lower' ? 1 : 0;
}

/** Returns the fraction of an invalid word that its longest listed prefix or suffix covers. */
function measureKnownPart({ word: { text }, isValid, resources }: TokenInput, side: 'prefix' | 'suffix'): number {
  for (let length = text.length - 1; !isValid && length >= MIN_AFFIX_WORD_LENGTH; length--) {
    if (resources.lexicon.containsWord(side === 'prefix' ? text.slice(0, length) : text.slice(-length)))
      return length / text.length;
  }
  return 0;
}

export const TOKEN_FEATURES = {
  /** A constant. */
  bias: () => 1,
  /** 1 in a synthetic training example, so that real errors can have their own calibration. */
  isSynthetic: () => 0,
  /** How rare out-of-vocabulary tokens are in this model, for the ranker that all packs share. */
  outOfVocabularyCost: ({ resources }) => resources.lexicon.tables.outOfVocabularyCost / 2 - 2,
  /** The word list has the word. */
  isInLexicon: ({ word }) => +(word.source === 'lexicon'),
  /** Only the morphology generates the word. */
  isFromMorphology: ({ word }) => +(word.source === 'morphology'),
  /** The word is in a dictionary, or frequent. */
  isValid: ({ isValid }) => +isValid,
  /** A dictionary has the word. */
  isInDictionary: ({ word }) => hasFlag(word, WordFlag.inDictionary),
  /** The word is listed, but distributed like a misspelling. */
  isSuspectedMisspelling: ({ word }) => hasFlag(word, WordFlag.suspectedMisspelling),
  /** The word is invalid, and known to be typed for another. */
  isKnownMisspelling: ({ word, isValid, context }) =>
    +(!isValid && context.generator.findConfusions(word.text).length > 0),
  /** The word is nearly always capitalised. */
  isName: ({ word }) => hasFlag(word, WordFlag.name),
  /** The word is often capitalised. */
  isOftenCapitalised: ({ word }) => hasFlag(word, WordFlag.capitalised),
  /** The word belongs to a language that users mix in. */
  isForeign: ({ word }) => hasFlag(word, WordFlag.foreign),
  /** The word is a technical term. */
  isJargon: ({ word }) => hasFlag(word, WordFlag.jargon),
  /** The morphology reads the word as a compound. */
  isCompound: ({ word }) => hasFlag(word, WordFlag.compound),
  /** The unigram cost. */
  wordCost: ({ word }) => (Math.min(word.cost, 45) - 15) / 10,
  /** The character model's mean cost. */
  meanCharacterCost: ({ word, characters }) => Math.min(characters.cost / (word.text.length + 1), 6) - 2.5,
  /** The cost of the least probable character. */
  maxCharacterCost: ({ characters }) => (Math.min(characters.maxCharacterCost, 16) - 6) / 4,
  /** How much more frequent the word is than its characters predict. */
  lexicalGain: ({ word, characters }) => clampMagnitude(characters.cost - word.cost, 15) / 6,
  /** How much of an invalid word is a known word at its start, as in a derivation. */
  knownPrefixFraction: (input) => measureKnownPart(input, 'prefix'),
  /** How much of an invalid word is a known word at its end, as in a compound. */
  knownSuffixFraction: (input) => measureKnownPart(input, 'suffix'),
  /** The logarithm of the length. */
  logLength: ({ word }) => Math.log(word.text.length / 5),
  /** The word has one or two characters. */
  isVeryShort: ({ word }) => +(word.text.length <= 2),
  /** A capital where any word has one. */
  isTitleCaseInitial: ({ token, isClauseInitial }) => +(token.shape === 'title' && isClauseInitial),
  /** A capital inside a clause. */
  isTitleCaseMedial: ({ token, isClauseInitial }) => +(token.shape === 'title' && !isClauseInitial),
  /** All capitals. */
  isUpperCase: ({ token }) => +(token.shape === 'upper'),
  /** A capital after the first letter. */
  hasInnerCapital: ({ token }) => +(token.shape === 'inner'),
  /** The previous token is capitalised, and not the first. */
  isPreviousCapitalised: ({ previous, index }) => (index > 1 ? isCapitalised(previous) : 0),
  /** The next token is capitalised. */
  isNextCapitalised: ({ next }) => isCapitalised(next),
  /** How many of the two neighbours are names. */
  nameNeighbourCount: ({ previous, next }) =>
    (previous ? hasFlag(previous.word, WordFlag.name) : 0) + (next ? hasFlag(next.word, WordFlag.name) : 0),
  /** How many of the two neighbours are out of vocabulary or foreign. */
  unfamiliarNeighbourCount: ({ previous, next }) => +isUnfamiliar(previous) + +isUnfamiliar(next),
  /** A hyphen precedes. */
  followsHyphen: ({ previous }) => +(previous?.token.key === HYPHEN_KEY),
  /** A hyphen follows. */
  precedesHyphen: ({ next }) => +(next?.token.key === HYPHEN_KEY),
  /** A full stop or apostrophe follows, as after an abbreviation. */
  precedesElisionMark: ({ next }) => +(next?.token.key === '.' || next?.token.key === "'"),
  /** An opening quotation mark or bracket precedes. */
  followsQuote: ({ previous, token }) => +(previous?.token.end === token.start && `"'(`.includes(previous.token.key)),
  /** The token is the whole sentence. */
  isAlone: ({ lattice }) => +(lattice.positions.length === 1),
  /** No token follows, so that the sentence may be unfinished. */
  isLast: ({ next }) => +(next === undefined),
  /** How many of the two neighbours the lattice corrected. */
  correctedNeighbourCount: ({ previous, next, previousWord, nextWord }) =>
    +(previous !== undefined && previous.word !== previousWord) + +(next !== undefined && next.word !== nextWord),
  /** The corpus has the word after its left neighbour. */
  hasLeftBigram: ({ resources, previousWord, word }) => +resources.ngramModel.hasBigram(previousWord, word),
  /** The corpus has the word before its right neighbour. */
  hasRightBigram: ({ resources, word, nextWord }) => +resources.ngramModel.hasBigram(word, nextWord),
  /** How much the trigram context raises the word's probability. */
  contextGain: ({ posteriors, word, index }) => clampMagnitude(posteriors.bestWords.computeGain(word, index), 10) / 4,
  /** How often the user types fallback characters. */
  fallbackRate: ({ position }) => position.fallbackRate,
  /** The bonus for occurring elsewhere in the field. */
  cacheBonus: ({ position }) => Math.min(position.original.cacheBonus, 2) / 2,
  /** The fraction of nearby words that are misspelt. */
  misspeltFraction: ({ window }) => (4 * window.misspelt) / (window.words + 4),
  /** The fraction of nearby words that are out of vocabulary or foreign. */
  unfamiliarFraction: ({ window }) => (4 * window.unknown) / (window.words + 4),
  /** The fraction of nearby words that are capitalised. */
  capitalisedFraction: ({ window }) => (2 * window.capitalised) / (window.words + 2),
  /** How many nearby tokens are technical terms. */
  technicalCount: ({ window }) => Math.min(window.technical, 3) / 2,
  /** The sentence starts in lower case. */
  startsInLowerCase: ({ lattice: { positions } }) =>
    +(positions[0].token.type === 'word' && positions[0].token.shape === 'lower'),
  /** The lattice's posterior cost of the typed word. */
  originalPosteriorCost: ({ originalCost }) => Math.min(originalCost, 20) / 8,
  /** The neural model's vocabulary has the word. */
  isInNeuralVocabulary: ({ neural }) => (neural?.original?.isInVocabulary ? 1 : 0),
  /** How much the neural context raises the word's probability. */
  neuralGain: ({ neural }) => clampMagnitude(neural?.original?.gain ?? 0, 12) / 4,
  /** The neural model's cost of the word. */
  neuralCost: ({ neural }) => (neural?.original ? (Math.min(-neural.original.logProbability, 30) - 12) / 6 : 0),
} satisfies Record<string, (input: TokenInput) => number>;

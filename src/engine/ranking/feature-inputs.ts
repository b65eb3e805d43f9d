// The values that several features of a position or of a hypothesis share.
import { WordFlag } from '../../model/word-flags.ts';
import { getCommonPrefixLength } from '../../text/case.ts';
import { HYPHEN_KEY, type Token } from '../../text/tokens.ts';
import type { Candidate } from '../candidates/candidate.ts';
import { countEdits } from '../error-model/edit-distance.ts';
import type { Word } from '../language-model/vocabulary.ts';
import type { DecoderContext } from '../lattice/decoder-context.ts';
import type { Posteriors } from '../lattice/forward-backward.ts';
import { type Hypothesis, isSingleWord, type Lattice, type LatticePosition } from '../lattice/lattice.ts';
import type { CharacterScore } from '../lexicon/character-model.ts';
import { isValidWord } from '../lexicon/lexicon.ts';
import type { LanguageResources } from '../resources.ts';
import type { NeuralScore } from './neural-scores.ts';

export interface DecodedSentence {
  context: DecoderContext;
  lattice: Lattice;
  posteriors: Posteriors;
}

/** The second pass's additions for one position. */
export interface NeuralInput {
  original: NeuralScore | undefined;
  /** Each alternative's score, and that of the typed tokens which it replaces. */
  alternatives: Map<Hypothesis, { candidate?: NeuralScore; typed?: NeuralScore }>;
  nominated: ReadonlySet<Hypothesis>;
}

/** Counts over the other tokens within `WINDOW_RADIUS`. */
interface WindowCounts {
  words: number;
  misspelt: number;
  unknown: number;
  capitalised: number;
  technical: number;
}

export interface TokenInput extends DecodedSentence {
  resources: LanguageResources;
  position: LatticePosition;
  index: number;
  token: Token;
  word: Word;
  isValid: boolean;
  characters: CharacterScore;
  previous: LatticePosition | undefined;
  next: LatticePosition | undefined;
  /** The most probable neighbouring words. */
  previousWord: Word | undefined;
  nextWord: Word | undefined;
  isClauseInitial: boolean;
  window: WindowCounts;
  originalCost: number;
  neural: NeuralInput | undefined;
}

export interface CandidateInput {
  typed: TokenInput;
  hypothesis: Hypothesis;
  candidate: Candidate;
  isSingle: boolean;
  /** The less frequent of the candidate's first and last word. */
  rarest: Word;
  /** For a split the candidate's words, and for a join the typed ones. */
  parts: Word[];
  posteriorCost: number;
  commonPrefixLength: number;
  editDistance: number;
  neural: { candidate?: NeuralScore; typed?: NeuralScore } | undefined;
}

const WINDOW_RADIUS = 12;
/** A neighbour whose typed form has a higher posterior cost counts as misspelt. */
const MIN_MISSPELT_COST = 2;

export function isUnfamiliar(position: LatticePosition | undefined): boolean {
  return (
    position !== undefined &&
    (position.word.source === 'outOfVocabulary' || (position.word.flags & WordFlag.foreign) !== 0)
  );
}

function countWindow({ lattice: { positions }, posteriors }: DecodedSentence, index: number): WindowCounts {
  const counts = { words: 0, misspelt: 0, unknown: 0, capitalised: 0, technical: 0 };
  for (
    let other = Math.max(0, index - WINDOW_RADIUS);
    other < Math.min(positions.length, index + WINDOW_RADIUS);
    other++
  ) {
    const position = positions[other];
    const { token, word, original, alternatives } = position;
    if (other === index) continue;
    if (word.flags & WordFlag.jargon || token.type === 'alphanumeric') counts.technical++;
    if (token.type !== 'word') continue;
    counts.words++;
    if (token.shape !== 'lower') counts.capitalised++;
    const isMisspelt =
      token.shape === 'lower' && alternatives.length > 0 && posteriors.getCost(original) > MIN_MISSPELT_COST;
    if (isMisspelt) counts.misspelt++;
    else if (isUnfamiliar(position)) counts.unknown++;
  }
  return counts;
}

export function createTokenInput(sentence: DecodedSentence, index: number, neural?: NeuralInput): TokenInput {
  const { context, lattice, posteriors } = sentence;
  const { resources } = context;
  const position = lattice.positions[index];
  const { token, word } = position;
  const previous = index > 0 ? lattice.positions[index - 1] : undefined;
  const followsBoundary =
    previous?.token.type === 'punctuation' && previous.token.key !== ',' && previous.token.key !== HYPHEN_KEY;
  return {
    context,
    lattice,
    posteriors,
    resources,
    position,
    index,
    token,
    word,
    isValid: isValidWord(word),
    characters: resources.lexicon.scoreCharacters(word.text),
    previous,
    next: index + 1 < lattice.positions.length ? lattice.positions[index + 1] : undefined,
    previousWord: posteriors.bestWords.getWord(index - 1),
    nextWord: posteriors.bestWords.getWord(index + 1),
    isClauseInitial: !previous || followsBoundary,
    window: countWindow(sentence, index),
    originalCost: posteriors.getCost(position.original),
    neural,
  };
}

export function createCandidateInput(typed: TokenInput, hypothesis: Hypothesis, candidate: Candidate): CandidateInput {
  const { words, start, end } = hypothesis;
  const { positions } = typed.lattice;
  const last = words[words.length - 1];
  const isSingle = isSingleWord(hypothesis);
  return {
    typed,
    hypothesis,
    candidate,
    isSingle,
    rarest: words[0].cost >= last.cost ? words[0] : last,
    parts: end - start === 2 ? [positions[start].word, positions[start + 1].word] : words,
    posteriorCost: typed.posteriors.getCost(hypothesis),
    commonPrefixLength: getCommonPrefixLength(typed.word.text, candidate.text),
    editDistance: end - start === 1 ? countEdits(typed.word.text, candidate.text) : candidate.editCount,
    neural: typed.neural?.alternatives.get(hypothesis),
  };
}

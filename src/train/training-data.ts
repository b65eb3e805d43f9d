// The input of training, from a recipe or from a directory of text.
import type { Descriptor } from '../languages/descriptor.ts';
import type { NeuralTables } from '../model/neural-tables.ts';
import type { DictionaryForms } from '../model/tables.ts';
import type { Span } from '../text/span.ts';
import type { Grammar } from './morphology/grammar.ts';

export interface TrainingText {
  lines: string[];
  /** From 0 to 1. A text of weight 0 is used only to find misspellings. */
  weight: number;
  /** Whether its capitalisation is reliable. */
  cased: boolean;
  /** The fraction of its lines that is held out to fit the ranker. */
  heldOutFraction: number;
}

/**
 * - `dictionary`: valid words. `jargon`: valid technical terms. `attested`: observed strings, typos included.
 * - `names`: proper names. `guests`: words of another language that users mix in.
 * - `informal`: never flagged. `offensive`: suggested only for a close misspelling. `slurs`: never suggested.
 */
export const LIST_ROLES = [
  'dictionary',
  'jargon',
  'attested',
  'names',
  'guests',
  'informal',
  'offensive',
  'slurs',
] as const;

export interface WordList {
  role: (typeof LIST_ROLES)[number];
  words: [word: string, count: number][];
  /** The list's mixture weight in the unigram model, where all texts together have 1. */
  share: number;
  /** The spelling standard of a dictionary. */
  variety?: string;
  /** Set if the list was derived from the texts, and so leaks the words of held-out lines. */
  fromTexts?: boolean;
  /** Set if the counts come from edited text, where a misspelling is far rarer than its word. */
  edited?: boolean;
  /** Set if the list has only headwords. The attested regular inflections of its new words get the same role. */
  headwords?: boolean;
}

export interface LabelledEdit extends Span {
  correct: string[];
  kind?: string;
}

/** A text with its errors labelled. An issue in one of the `other` spans is neither right nor wrong. */
export interface LabelledExample {
  text: string;
  edits: LabelledEdit[];
  other?: [number, number][];
  /** Whether letter case is labelled. */
  cased?: boolean;
}

export type ErrorPair = [typed: string, intended: string];

/** The keys are those of a recipe. */
export interface Settings {
  /** The maximum size of each table. */
  words: number;
  ngrams: number;
  letterNgrams: number;
  classes: number;
  /** The number of frequent words whose search results are stored. It pays where there is no morphology. */
  neighbourWords?: number;
  /** The minimum corpus count of a word that no list has. */
  leastCount: number;
  /** The fractions of tokens that only the morphology, and only the character model, generate. */
  formedShare: number;
  novelShare: number;
  /** The mixture weight of keyboard geometry against learned edits. */
  keyboardShare: number;
  /** The weight with which synthetic errors stand in for real ones in calibration, where few slips of the hand are labelled. */
  syntheticWeight?: number;
  /** Held-out lines are corrupted repeatedly, or sampled, to give about this many for pretraining the ranker. */
  syntheticLines?: number;
  /** The weight of a real error in calibration, relative to a synthetic one. */
  realWeight?: number;
}

/** A development set with its constraints. The keys are those of a recipe's `budgets`. */
export interface CalibrationSet {
  file: string;
  examples: LabelledExample[];
  /** The weight of its examples in fitting the ranker; 0 uses the set only for thresholds. */
  weight: number;
  /** The maximum false positives, and `sure` false positives, in 1000 words. */
  falseAlarms: number;
  damage: number;
  /** The target percentages of errors fixed, found, and fixed by a `sure` issue. */
  fixed: number;
  found: number;
  sureFixed: number;
  /** The minimum percentage of `sure` issues that are right. */
  sureRight: number;
}

export interface TrainingData {
  descriptor: Descriptor;
  settings: Settings;
  texts: TrainingText[];
  lists: WordList[];
  /** Bigram counts from outside the texts, scaled to be added to theirs. */
  wordPairs: [first: string, second: string, count: number][];
  /** Real errors, for the error model and the ranker. */
  pairs: ErrorPair[];
  examples: LabelledExample[];
  /** Non-words that leave the lexicon and become known confusions, but do not train the error model. */
  misspellings: ErrorPair[];
  /** Misheard set phrases. */
  phrases: ErrorPair[];
  /** Sets of words that are typed for one another. */
  homophones: string[][];
  /** Sets of substrings that are typed for one another. */
  confusedSpellings: string[][];
  /** Characters for which another is accepted: е for ё. */
  optionalCharacters: Record<string, string>;
  neuralModel?: NeuralTables;
  buildGrammar?: (counts: ReadonlyMap<string, number>) => Grammar;
  /** For a language whose suggestions are shown with their dictionary forms. */
  buildDictionaryForms?: (counts: ReadonlyMap<string, number>) => DictionaryForms;
  calibrationSets: CalibrationSet[];
}

/** Called at the start of each stage of training. */
export type ProgressCallback = (stage: string) => void;

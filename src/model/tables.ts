// The contents of a model file. Every cost is a negative natural logarithm of a probability.
import type { Descriptor } from '../languages/descriptor.ts';
import type { HunspellTables } from './hunspell-tables.ts';
import type { NeuralTables } from './neural-tables.ts';
import type { ParadigmTables } from './paradigm-tables.ts';
import type { StringIndex } from './string-index.ts';

export interface CharacterNgramTable {
  order: number;
  slots: Uint32Array;
}

/** The part that is read to identify a language. */
export interface ModelHeader {
  descriptor: Descriptor;
  /** Character n-grams of running text. */
  languageIdModel: CharacterNgramTable;
}

/** A start node in the word automaton, with the cost of the cheapest path from it. */
export interface AutomatonRoot {
  node: number;
  cost: number;
}

export interface LexiconTables {
  edges: Uint32Array;
  costs: Uint8Array;
  /** The root of the full-form word list. */
  wordsRoot: AutomatonRoot;
  /** The blocks of a Bloom filter of the word list. Without it the search is slower. */
  wordFilter?: Int32Array;
  morphologyRoot?: AutomatonRoot;
  /** Suffix paradigms and prefixes for stems outside the lexicon. */
  openClasses: { pattern: string; change: [string, string]; endings: AutomatonRoot }[];
  openPrefixes?: AutomatonRoot;
  characterModel: CharacterNgramTable;
  /** The cost of a token being out of vocabulary. */
  outOfVocabularyCost: number;
  /** For each variety, the ascending hashes of the words whose variety flags do not hold for it. */
  varietyExceptions?: Int32Array[];
  /** For correcting a wrong stem grade or suffix. */
  paradigms?: ParadigmTables;
  /** If present, it alone decides which strings are words, and the morphology only proposes candidates. */
  hunspell?: HunspellTables;
}

export interface NgramTables {
  ngrams: Uint32Array;
  /** The class of each frequent word, and of each affix for the other words. */
  classes: Uint32Array;
  classCount: number;
  /** For each class trigram, the quantised log-ratio of the third class's conditional to its marginal probability. */
  classGains: Int8Array;
}

/** Edit probabilities, given that the word has an error. Square tables are indexed [first × labelCount + second]. */
export interface ErrorTables {
  /** [intended, typed] */
  substitution: Float32Array;
  /** [preceding, deleted] */
  deletion: Float32Array;
  /** [preceding, inserted] */
  insertion: Float32Array;
  /** [first intended, second intended] */
  transposition: Float32Array;
  characterFrequencies: Float32Array;
  /** The mixture weight of keyboard geometry against the learned edits. */
  keyboardWeight: number;
  /** The additional cost of an edit by relative position in the word. */
  positionCosts: Float32Array;
  /** Multi-character edits. */
  rules: [typed: string, intended: string, cost: number][];
}

/** Lemma rules by word suffix. */
export interface DictionaryForms {
  /** Ascending hashes of suffixes. */
  endings: Int32Array;
  /** For each suffix, an index into `cuts` and `additions`. Rule 0 gives no lemma. */
  rules: Uint16Array;
  cuts: Uint8Array;
  additions: string[];
}

/** A network with one hidden layer over named features. */
export interface RankerTables {
  tokenFeatures: string[];
  candidateFeatures: string[];
  /** [feature × unitCount + unit], token features first. */
  hiddenWeights: Float32Array;
  outputWeights: Float32Array;
  /** Skip connections from the candidate features to the output. */
  linearWeights: Float32Array;
}

/** A value for each error kind. A kind with no entry takes `default`. */
export interface ByErrorKind {
  default: number;
  [kind: string]: number;
}

export interface Thresholds {
  /** The minimum log-odds of an error for an underline. */
  detection: ByErrorKind;
  /** The minimum log-odds of the first suggestion for `Issue.sure`. */
  sure: ByErrorKind;
}

export interface RankingTables {
  firstPass: RankerTables;
  /** Rescores uncertain positions with the neural model's features. */
  secondPass?: RankerTables;
  thresholds: Thresholds;
}

/** Lets a model with no ranker of its own set its detection threshold for any version of the default ranker. */
export interface Calibration {
  /** Correct text that the tables were not counted from. */
  sample: string;
  /** The threshold, and the version of the default ranker that it was computed for. */
  threshold: number;
  rankerVersion: number;
}

export interface ModelBody {
  lexicon: LexiconTables;
  ngramModel: NgramTables;
  neuralModel?: NeuralTables;
  errorModel: ErrorTables;
  /** Maps a typed word to the words that it is known to be typed for. */
  confusions: StringIndex;
  /** Maps a phonetic key to words. */
  phoneticIndex: StringIndex;
  /** Maps the first word of a misheard phrase to entries of the form `typed phrase TAB intended phrase`. */
  phrases: StringIndex;

  /** Maps a frequent word to its search results. Without it they are computed on demand. */
  neighbours?: StringIndex;
  dictionaryForms?: DictionaryForms;
  /** Absent in a language pack, which uses the default ranker. */
  ranking?: RankingTables;
  calibration?: Calibration;
}

/** The code of the model of unsupported languages: ISO 639 "undetermined". */
export const FOREIGN_MODEL_CODE = 'und';

/** The body of that model. */
export interface ForeignTables {
  languages: { code: string; characterModel: CharacterNgramTable }[];
  /** An n-gram table keyed by (language index, word hash), whose values are costs in units of `FOREIGN_COST_STEP`. */
  wordCosts: Uint32Array;
}

export const FOREIGN_COST_STEP = 0.1;

import { ErrorModel } from '../../engine/error-model/error-model.ts';
import { createPhoneticEncoder } from '../../engine/error-model/phonetic-index.ts';
import { Alphabet } from '../../engine/lexicon/alphabet.ts';
import { Lexicon } from '../../engine/lexicon/lexicon.ts';
import { WordFilter } from '../../engine/lexicon/word-filter.ts';
import type { ErrorTables, LexiconTables } from '../../model/tables.ts';
import { WordFlag } from '../../model/word-flags.ts';
import type { Corpus } from '../corpus.ts';
import type { Grammar } from '../morphology/grammar.ts';
import type { TrainingData } from '../training-data.ts';
import { AutomatonBuilder, type ListedWord } from './automaton-builder.ts';
import { trainCharacterModel } from './character-ngrams.ts';
import { computeWordFlags, gatherEvidence, getCapitalisedFraction, type WordEvidence } from './evidence.ts';
import { findTypos, type Typo } from './typos.ts';
import { findVarietyExceptions } from './variety-exceptions.ts';

const CHARACTER_MODEL_ORDER = 7;
/** A word with this corpus count can be the intended word of a typo. */
const MIN_FREQUENT_COUNT = 6;
/** The morphology does not account for a word that is this many times more frequent than it predicts. */
const MAX_REGULAR_RATIO = 300;
/** A word is native unless it is this many times more frequent in the foreign lists, relative to their weight. */
const FOREIGN_RATIO = 1 / 30;

/** The fraction of an unconfirmed word's occurrences that are taken to be intended. */
const UNCONFIRMED_WEIGHT = 0.15;

export interface TrainedLexicon {
  tables: LexiconTables;
  words: ListedWord[];
  typos: Typo[];
}

/** Returns a lexicon with only the morphology: no word list and no character statistics. */
function buildMorphologyTables(corpus: Corpus, { descriptor, buildGrammar, settings }: TrainingData): LexiconTables {
  const builder = new AutomatonBuilder(new Alphabet(descriptor));
  const grammar: Grammar = buildGrammar?.(corpus.getWordCounts()) ?? { lexicons: new Map(), openClasses: [] };
  const roots = builder.addGrammar(grammar);
  const root = roots.get('root');
  return {
    wordsRoot: builder.addWords([]),
    ...builder.getArrays(),
    morphologyRoot: root && { node: root.node, cost: root.cost - Math.log(settings.formedShare) },
    openClasses: grammar.openClasses.flatMap(({ pattern, change, endings: name }) => {
      const endings = roots.get(name);
      return endings ? [{ pattern, change, endings }] : [];
    }),
    openPrefixes: roots.get(grammar.openPrefixes ?? ''),
    paradigms: grammar.paradigms,
    characterModel: trainCharacterModel([], 1, 0),
    outOfVocabularyCost: -Math.log(settings.novelShare),
  };
}

function addWordList({ tables, alphabet }: Lexicon, words: ListedWord[]): LexiconTables {
  const builder = new AutomatonBuilder(alphabet, tables);
  return {
    ...tables,
    wordsRoot: builder.addWords(words),
    wordFilter: WordFilter.buildBlocks(alphabet, words),
    ...builder.getArrays(),
  };
}

/** Deletes the misspellings from `evidence`, and returns those found in the corpus. */
function removeTypos(
  evidence: Map<string, WordEvidence>,
  corpus: Corpus,
  data: TrainingData,
  morphology: Lexicon,
  errorTables: ErrorTables,
): Typo[] {
  const { descriptor, pairs, misspellings } = data;
  const frequent = [...evidence]
    .filter(([, { corpusCount }]) => corpusCount >= MIN_FREQUENT_COUNT)
    .map(([text, { probability }]) => ({ text, cost: -Math.log(probability), flags: 0 }));
  const typos = findTypos({
    corpus,
    evidence,
    frequentWords: new Lexicon({ ...addWordList(morphology, frequent), morphologyRoot: undefined }, descriptor),
    errorModel: new ErrorModel(errorTables, descriptor, morphology.alphabet),
    encodeWord: createPhoneticEncoder(descriptor),
    isRegular: (word, probability) => probability < MAX_REGULAR_RATIO * Math.exp(-morphology.getMorphologyCost(word)),
  });
  for (const { typed } of typos) evidence.delete(typed);
  for (const [typed] of pairs) {
    const entry = evidence.get(typed);
    const isRareCommonWord = entry && entry.corpusCount < MIN_FREQUENT_COUNT && getCapitalisedFraction(entry) < 0.6;
    if (isRareCommonWord && !(entry.flags & WordFlag.inDictionary)) evidence.delete(typed);
  }
  for (const [typed] of misspellings) {
    const entry = evidence.get(typed);
    if (entry && !(entry.flags & WordFlag.inDictionary)) evidence.delete(typed);
  }
  return typos;
}

function isForeignWord(
  { probability, foreignProbability, flags }: WordEvidence,
  morphologyProbability: number,
): boolean {
  return (
    !(flags & WordFlag.inDictionary) &&
    foreignProbability > Math.max(morphologyProbability, probability * FOREIGN_RATIO)
  );
}

/** Returns whether only unedited sources have the word. */
function isUnconfirmedWord({ flags, editedCount, isInNameList, corpusCount }: WordEvidence): boolean {
  return flags === 0 && editedCount === 0 && !isInNameList && corpusCount < MIN_FREQUENT_COUNT;
}

export function trainLexicon(corpus: Corpus, data: TrainingData, errorTables: ErrorTables): TrainedLexicon {
  const { descriptor, settings } = data;
  const morphologyTables = buildMorphologyTables(corpus, data);
  const evidence = gatherEvidence(corpus, data);
  const typos = removeTypos(evidence, corpus, data, new Lexicon(morphologyTables, descriptor), errorTables);
  const spellings = [...evidence]
    .filter(([, { probability, foreignProbability }]) => foreignProbability < probability * FOREIGN_RATIO)
    .map(([word, { corpusCount, flags }]): [string, number] => [
      word,
      corpusCount > 0 || flags & WordFlag.inDictionary ? 1 : 0.5,
    ]);
  const characterModel = trainCharacterModel(spellings, CHARACTER_MODEL_ORDER, settings.letterNgrams);
  const backoff = new Lexicon({ ...morphologyTables, characterModel }, descriptor);
  const hasEditedCounts = data.lists.some(({ edited }) => edited);
  const wordListWeight = 1 - settings.formedShare - settings.novelShare;
  const words = Array.from(evidence, ([text, entry]) => {
    const backoffProbability = Math.exp(-backoff.lookUpWord(text).cost);
    const isUnconfirmed = hasEditedCounts && isUnconfirmedWord(entry);
    const probability =
      wordListWeight * entry.probability * (isUnconfirmed ? UNCONFIRMED_WEIGHT : 1) + entry.foreignProbability;
    const morphologyProbability = Math.exp(-backoff.getMorphologyCost(text));
    const isInDictionary = (entry.flags & WordFlag.inDictionary) !== 0;
    const isIrregular =
      morphologyTables.morphologyRoot && !isInDictionary && probability > MAX_REGULAR_RATIO * morphologyProbability;
    const flags = isForeignWord(entry, morphologyProbability)
      ? WordFlag.foreign
      : computeWordFlags(text, entry, descriptor) | (isIrregular || isUnconfirmed ? WordFlag.suspectedMisspelling : 0);
    // With no morphology, a dictionary word that is left out would be flagged.
    const isRequired =
      entry.flags & (WordFlag.offensive | WordFlag.informal) || (isInDictionary && !morphologyTables.morphologyRoot);
    const pruningScore = isRequired ? Infinity : probability * Math.log1p(probability / backoffProbability);
    return { text, cost: -Math.log(probability + backoffProbability), flags, pruningScore };
  })
    .sort((a, b) => b.pruningScore - a.pruningScore || 0)
    .slice(0, settings.words);
  const tables = addWordList(backoff, words);
  return {
    tables: { ...tables, varietyExceptions: findVarietyExceptions(tables, words, evidence, data) },
    words,
    typos,
  };
}

// Counts every table of a model from the texts, lists and error pairs.
import { Lexicon } from '../engine/lexicon/lexicon.ts';
import { createResources } from '../engine/resources.ts';
import { buildStringIndex } from '../model/string-index.ts';
import type { ErrorTables, ModelBody, ModelHeader } from '../model/tables.ts';
import { Corpus } from './corpus.ts';
import { collectErrorPairs, learnConfusions } from './error-model/confusions.ts';
import { computeCharacterFrequencies, trainErrorModel } from './error-model/learn.ts';
import { buildNeighbourIndex } from './error-model/neighbours.ts';
import { buildPhraseIndex } from './error-model/phrases.ts';
import { trainLanguageIdModel } from './lexicon/character-ngrams.ts';
import { trainLexicon } from './lexicon/lexicon.ts';
import { buildPhoneticIndex } from './lexicon/phonetic-index.ts';
import type { Typo } from './lexicon/typos.ts';
import { trainWordClasses } from './ngrams/classes.ts';
import { trainWordNgrams } from './ngrams/word-ngrams.ts';
import type { ErrorPair, ProgressCallback, TrainingData } from './training-data.ts';

export const TABLE_STAGE_COUNT = 4;

export interface CountedTables {
  header: ModelHeader;
  /** With no ranking. */
  body: ModelBody;
  /** The misspellings found in the texts. */
  typos: Typo[];
}

/** Trains the error model from `pairs` and the certain `typos`. */
export function trainErrorTables(
  pairs: ErrorPair[],
  typos: Typo[],
  data: TrainingData,
  characterFrequencies: Float32Array,
): ErrorTables {
  const minedPairs = typos
    .filter(({ isCertain }) => isCertain)
    .map(({ typed, intended }): ErrorPair => [typed, intended]);
  return trainErrorModel([...pairs, ...minedPairs], data, characterFrequencies);
}

export function countTables(data: TrainingData, reportProgress: ProgressCallback): CountedTables {
  const { descriptor } = data;
  reportProgress('reading the texts');
  const corpus = new Corpus(data.texts);
  const characterFrequencies = computeCharacterFrequencies(corpus, descriptor);
  const pairs = collectErrorPairs(data);
  reportProgress('building the lexicon');
  const { tables, words, typos } = trainLexicon(corpus, data, trainErrorModel(pairs, data, characterFrequencies));
  const lexicon = new Lexicon(tables, descriptor);
  corpus.applyCorrections(
    new Map(typos.filter(({ isCertain }) => isCertain).map(({ typed, intended }) => [typed, intended])),
  );
  reportProgress('clustering word classes');
  const classes = trainWordClasses(corpus, data);
  reportProgress('counting n-grams');
  const ngrams = trainWordNgrams(corpus, data, (word) => lexicon.lookUpWord(word).source !== 'outOfVocabulary');
  const body: ModelBody = {
    lexicon: tables,
    ngramModel: { ngrams, ...classes },
    neuralModel: data.neuralModel,
    errorModel: trainErrorTables(pairs, typos, data, characterFrequencies),
    confusions: buildStringIndex(learnConfusions(pairs, typos, data, lexicon)),
    phoneticIndex: buildPhoneticIndex(words, descriptor),
    phrases: buildPhraseIndex(data.phrases, corpus, lexicon),
    dictionaryForms: data.buildDictionaryForms?.(corpus.getWordCounts()),
  };
  const { neighbourWords } = data.settings;
  if (neighbourWords) body.neighbours = buildNeighbourIndex(createResources(descriptor, body), words, neighbourWords);
  return { header: { descriptor, languageIdModel: trainLanguageIdModel(corpus, descriptor) }, body, typos };
}

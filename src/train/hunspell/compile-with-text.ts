// Adds word frequencies and n-grams from a text to a dictionary. The dictionary alone decides what is a word.
import { Lexicon } from '../../engine/lexicon/lexicon.ts';
import { Corpus } from '../corpus.ts';
import { splitHeldOut } from '../held-out.ts';
import { trainWordClasses } from '../ngrams/classes.ts';
import { trainWordNgrams } from '../ngrams/word-ngrams.ts';
import { calibratePack, type TrainedPack } from '../train.ts';
import type { TrainingData } from '../training-data.ts';
import { type CompileOptions, compileDictionary } from './compile.ts';
import type { DictionaryFiles } from './dictionary-files.ts';

export async function compileDictionaryWithText(
  files: DictionaryFiles,
  textData: TrainingData,
  options: CompileOptions,
): Promise<TrainedPack> {
  const { remainder, heldOutLines } = splitHeldOut(textData);
  const corpus = new Corpus(remainder.texts);
  const counts = corpus.getWordCounts();
  const tokenCount = counts.values().reduce((sum, count) => sum + count, 0);
  const getTextProbability = (key: string): number => (counts.get(key) ?? 0) / tokenCount;
  const { header, body } = await compileDictionary(files, { ...options, getTextProbability });
  await options.reportProgress('counting n-grams');
  const data = { ...remainder, descriptor: header.descriptor };
  const lexicon = new Lexicon(body.lexicon, header.descriptor);
  const ngrams = trainWordNgrams(corpus, data, (word) => lexicon.lookUpWord(word).source !== 'outOfVocabulary');
  const ngramModel = { ngrams, ...trainWordClasses(corpus, data) };
  await options.reportProgress('calibrating the ranker');
  return calibratePack(header, { ...body, ngramModel }, heldOutLines);
}

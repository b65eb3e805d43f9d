// Compiles a Hunspell dictionary into the tables of a language pack. It runs in the extension too, so it uses no Node API.

import { Alphabet } from '../../engine/lexicon/alphabet.ts';
import { WordFilter } from '../../engine/lexicon/word-filter.ts';
import { buildStringIndex } from '../../model/string-index.ts';
import { FOREIGN_MODEL_CODE, type ForeignTables, type ModelBody, type ModelHeader } from '../../model/tables.ts';
import { WordFlag } from '../../model/word-flags.ts';
import { trainErrorModel } from '../error-model/learn.ts';
import { AutomatonBuilder, type ListedWord } from '../lexicon/automaton-builder.ts';
import { trainCharacterModel, trainLanguageIdModel } from '../lexicon/character-ngrams.ts';
import { createSlots } from '../ngrams/slots.ts';
import type { PackOptions } from '../sources/pack-data.ts';
import { buildCandidateGrammar, estimateCostByLength } from './candidate-grammar.ts';
import { type Dictionary, parseDictionary } from './dictionary.ts';
import { DictionaryError } from './dictionary-error.ts';
import { type DictionaryFiles, parseLocale } from './dictionary-files.ts';
import {
  createFrequencySource,
  detectLanguageCode,
  type Frequencies,
  type FrequencySource,
  findFrequentForms,
} from './frequencies.ts';
import { createDictionaryDescriptor, createHintConfusions, createHintRules } from './hints.ts';

export interface CompileOptions extends Partial<Omit<PackOptions, 'words'>> {
  /** The body of the model of unsupported languages, for its word frequencies. */
  foreignTables: ForeignTables;
  /** Word frequencies from the user's text. */
  getTextProbability?: FrequencySource;
  /** Awaited at the start of each of the `COMPILE_STAGE_COUNT` stages. */
  reportProgress(stage: string): void | Promise<void>;
}

export const COMPILE_STAGE_COUNT = 5;
/** The listed stems are those that a search with two edits can reach. */
const MAX_LISTED_STEM_COUNT = 120_000;
const RARE_STEM_COST = { word: 16, name: 17 };
const OUT_OF_VOCABULARY_COST = 4;
const CHARACTER_MODEL = { order: 5, maxCount: 120_000, maxWordCount: 80_000 };
const CAPITALISED_NOUN_CODES = ['de', 'lb', 'nds'];
/** An edge holds its target in 24 bits. */
const MAX_EDGE_COUNT = 2 ** 24;

function getLanguageName(code: string): string | undefined {
  const name = new Intl.DisplayNames([code, 'en'], { type: 'language', fallback: 'none' }).of(code);
  return name && name[0].toLocaleUpperCase(code) + name.slice(1);
}

/** Takes the code from the file's name, from `LANG`, or from the words themselves. */
function inferLanguageCode(baseName: string, dictionary: Dictionary, foreignTables: ForeignTables): string {
  const declared = [baseName, dictionary.speller.tables.affixes.language]
    .map((name) => parseLocale(name)?.code)
    .find((code) => code && code !== FOREIGN_MODEL_CODE && getLanguageName(code));
  const code = declared ? new Intl.Locale(declared).language : detectLanguageCode(dictionary, foreignTables);
  if (!code) throw new DictionaryError('language');
  return code;
}

function mixSources(
  first: FrequencySource | undefined,
  second: FrequencySource | undefined,
): FrequencySource | undefined {
  return first && second ? (key: string): number => (first(key) + second(key)) / 2 : (first ?? second);
}

/** Returns the frequent forms, and the shortest stems that are words by themselves. */
function listWords({ stems, speller, foldText, convertOutput }: Dictionary, frequencies: Frequencies): ListedWord[] {
  const words = new Map(frequencies.words);
  for (const stem of stems.toSorted((a, b) => a.text.length - b.text.length).slice(0, MAX_LISTED_STEM_COUNT)) {
    const text = foldText(stem.text);
    const flags = words.has(text)
      ? 0
      : speller.computeWordFlags([text, speller.capitaliseWord(text), convertOutput(stem.text)]);
    if (flags === 0) continue;
    const rareCost = frequencies.words.size > 0 ? RARE_STEM_COST.word : estimateCostByLength(text);
    const probability = frequencies.stemProbabilities.getCount(stem);
    words.set(text, {
      text,
      flags,
      cost: flags & WordFlag.name ? RARE_STEM_COST.name : rareCost - 2 * +(probability > 0),
    });
  }
  // A frequency list counts the l of l'eau as a word.
  for (const [, , append] of speller.tables.affixes.prefixes) {
    const elided = append.endsWith("'") && words.get(append.slice(0, -1));
    if (elided) words.set(elided.text, { ...elided, cost: RARE_STEM_COST.word });
  }
  return [...words.values()];
}

function countCharacters(words: readonly ListedWord[], alphabet: Alphabet): Float32Array {
  const counts = new Float32Array(alphabet.labelCount);
  for (const { text, cost } of words) for (const label of alphabet.encodeText(text)) counts[label] += Math.exp(-cost);
  const total = counts.reduce((sum, count) => sum + count, 0);
  return counts.map((count) => count / total);
}

export async function compileDictionary(
  files: DictionaryFiles,
  options: CompileOptions,
): Promise<{ header: ModelHeader; body: ModelBody }> {
  const { foreignTables, reportProgress, layout, keyboard } = options;
  await reportProgress('reading the dictionary');
  const dictionary = parseDictionary(files);
  const hunspell = dictionary.speller.tables;
  const code = options.code ?? inferLanguageCode(files.baseName, dictionary, foreignTables);
  const name = options.name ?? getLanguageName(code) ?? code;
  hunspell.capitalisesNouns = CAPITALISED_NOUN_CODES.includes(code);
  const descriptor = createDictionaryDescriptor(dictionary, { code, name, layout, keyboard });
  const alphabet = new Alphabet(descriptor);

  await reportProgress('finding the frequent forms');
  const source = mixSources(createFrequencySource(foreignTables, code), options.getTextProbability);
  const frequencies = findFrequentForms(dictionary, source);
  const words = listWords(dictionary, frequencies).filter(({ text }) => alphabet.coversText(text));

  await reportProgress('joining stems and affixes');
  const builder = new AutomatonBuilder(alphabet);
  const morphologyRoot = builder.addGrammar(buildCandidateGrammar(dictionary, frequencies)).get('root');

  await reportProgress('listing the words');
  const wordsRoot = builder.addWords(words);
  const automaton = builder.getArrays();
  if (automaton.edges.length > MAX_EDGE_COUNT) throw new DictionaryError('tooComplex');

  await reportProgress('counting characters');
  const stride = Math.ceil(words.length / CHARACTER_MODEL.maxWordCount);
  const sample = words.filter(({ text }, index) => index % stride === 0 || frequencies.words.has(text));
  const characterModel = trainCharacterModel(
    sample.map(({ text }) => [text, 1]),
    CHARACTER_MODEL.order,
    CHARACTER_MODEL.maxCount,
  );
  const errorModel = trainErrorModel(
    [],
    { descriptor, settings: { keyboardShare: 1 }, confusedSpellings: [] },
    countCharacters(sample, alphabet),
  );
  const types = sample.map(({ text, cost }) => ({ key: text, weightedCount: Math.exp(-cost) }));
  return {
    header: { descriptor, languageIdModel: trainLanguageIdModel({ getWordTypes: () => types }, descriptor) },
    body: {
      lexicon: {
        ...automaton,
        wordsRoot,
        wordFilter: WordFilter.buildBlocks(alphabet, words),
        morphologyRoot,
        openClasses: [],
        characterModel,
        outOfVocabularyCost: OUT_OF_VOCABULARY_COST,
        hunspell,
      },
      ngramModel: { ngrams: createSlots(0), classes: createSlots(0), classCount: 1, classGains: new Int8Array(1) },
      errorModel: { ...errorModel, rules: createHintRules(dictionary, alphabet) },
      confusions: buildStringIndex(createHintConfusions(dictionary)),
      phoneticIndex: buildStringIndex([]),
      phrases: buildStringIndex([]),
    },
  };
}

// Writes models/und.tzm and the detector's weights: node src/train/language-id/fit-language-id.ts DATA_DIRECTORY
import { globSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { program } from 'commander';
import { LanguageDetector } from '../../engine/language-id/language-detector.ts';
import { scoreLanguageFeatures } from '../../engine/language-id/language-features.ts';
import { ModelRegistry } from '../../engine/language-id/model-registry.ts';
import type { Descriptor } from '../../languages/descriptor.ts';
import { KEYBOARDS } from '../../languages/index.ts';
import { mapKeystrokes } from '../../languages/keyboard.ts';
import { openModels } from '../../library/open-models.ts';
import { FOREIGN_MODEL_CODE } from '../../model/tables.ts';
import { splitSentences } from '../../text/sentences.ts';
import { filterWords } from '../../text/tokens.ts';
import { Random } from '../random.ts';
import { SyntheticErrorGenerator } from '../ranker/synthetic-errors.ts';
import { formatCredits } from '../sources/credits.ts';
import { DataDirectory } from '../sources/data-directory.ts';
import { parseExamples } from '../sources/recipe-data.ts';
import { buildForeignModel } from './foreign-model.ts';
import { fitLogisticRegression, type LanguageExample } from './logistic-regression.ts';

const MODELS_URL = new URL('../../../models/', import.meta.url);
const WEIGHTS_URL = new URL('../../model/fitted/language-id.json', import.meta.url);
const MAX_LINES_PER_SET = 400;
const GIBBERISH_LINES_PER_SET = 30;
/** Detection is hard only in short texts, so each sentence also gives a prefix of up to this many words. */
const MAX_PREFIX_LENGTH = 5;

function findFiles({ path }: DataDirectory, pattern: string): string[] {
  return globSync(pattern, { cwd: path })
    .map((file) => file.replace(/\.br$/, ''))
    .sort();
}

function getLanguageSubtag(iso639Code: string): string {
  return Intl.getCanonicalLocales(iso639Code)[0].split('-')[0];
}

/** Returns text in no language, which no word list describes. */
function typeOnWrongLayout(text: string, { keyboards, layout, wrongLayout = 'ru' }: Descriptor): string {
  const keystrokes = mapKeystrokes(keyboards[layout], KEYBOARDS[wrongLayout]);
  return text.replace(/./g, (character) => keystrokes.get(character) ?? character);
}

function writeForeignModel(directory: DataDirectory): void {
  const lists = findFiles(directory, 'foreign/words/*').map((file) => ({
    code: getLanguageSubtag(basename(file, '.tsv')),
    rows: directory.readTable(file),
  }));
  const name = `${FOREIGN_MODEL_CODE}.tzm`;
  writeFileSync(new URL(name, MODELS_URL), buildForeignModel(lists));
  writeFileSync(
    new URL(`${FOREIGN_MODEL_CODE}.credits.md`, MODELS_URL),
    formatCredits(name, [...directory.credits.values()]),
  );
}

async function collectExamples(
  registry: ModelRegistry,
  texts: string[],
  isSupported: boolean,
  random: Random,
): Promise<LanguageExample[]> {
  const detector = new LanguageDetector(registry, [], {});
  const examples: LanguageExample[] = [];
  for (const words of texts.flatMap((text) => splitSentences(text).map(filterWords))) {
    for (const sample of new Set([words, words.slice(0, 1 + random.nextInt(MAX_PREFIX_LENGTH))])) {
      const features = (await detector.findBestLanguage(sample))?.features;
      if (features) examples.push({ features, isSupported });
    }
  }
  return examples;
}

async function fitLanguageId(dataPath: string): Promise<void> {
  const directory = new DataDirectory(dataPath);
  writeForeignModel(directory);
  const registry = new ModelRegistry(await openModels());
  const random = new Random(8);
  const foreignTexts = directory
    .readEvaluationLines('foreign/short-by-language.dev.tab')
    .map((line) => line.split('\t'))
    .flatMap(([code, text]) => (registry.codes.includes(getLanguageSubtag(code)) ? [] : [text]));
  const examples = await collectExamples(registry, foreignTexts, false, random);
  for (const code of registry.codes) {
    const resources = await registry.loadResources(code);
    const generator = new SyntheticErrorGenerator(resources, random);
    for (const file of findFiles(directory, `{clean,errors}/${code}/*.dev.{txt,jsonl}`)) {
      const lines = parseExamples(file, directory.readEvaluationLines(file)).slice(0, MAX_LINES_PER_SET);
      const texts = lines.map(({ text }) => (file.startsWith('clean') ? generator.corruptLine(text).text : text));
      examples.push(...(await collectExamples(registry, texts, true, random)));
      const gibberish = texts
        .slice(0, GIBBERISH_LINES_PER_SET)
        .map((text) => typeOnWrongLayout(text, resources.descriptor));
      examples.push(...(await collectExamples(registry, gibberish, false, random)));
    }
  }
  const weights = fitLogisticRegression(examples);
  writeFileSync(WEIGHTS_URL, `${JSON.stringify(weights, null, 2)}\n`);
  for (const isSupported of [true, false]) {
    const group = examples.filter((example) => example.isSupported === isSupported);
    const errorCount = group.filter(
      ({ features }) => scoreLanguageFeatures(features, weights) > 0 !== isSupported,
    ).length;
    console.log(`${isSupported ? 'Supported' : 'Foreign'}: ${errorCount} of ${group.length} examples misclassified`);
  }
}

await program.argument('<data-directory>').action(fitLanguageId).parseAsync();

import { openAsBlob, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { SingleBar } from 'cli-progress';
import { type Command, Option } from 'commander';
import { parseWordList } from '../dictionary/index.ts';
import { LAYOUT_NAMES, type LayoutName } from '../engine/index.ts';
import { packagedModelPaths } from '../library/model-paths.ts';
import { openModelFile } from '../library/open-models.ts';
import { packModel, readBody } from '../model/container.ts';
import { FOREIGN_MODEL_CODE, type ForeignTables } from '../model/tables.ts';
import { LIMITS } from '../text/limits.ts';
import { COMPILE_STAGE_COUNT, compileDictionary } from '../train/hunspell/compile.ts';
import { compileDictionaryWithText } from '../train/hunspell/compile-with-text.ts';
import { DictionaryError } from '../train/hunspell/dictionary-error.ts';
import { type DictionaryFiles, isDictionaryFileName, readDictionaryFiles } from '../train/hunspell/dictionary-files.ts';
import { formatFigures } from '../train/report.ts';
import { formatCredits } from '../train/sources/credits.ts';
import { DataDirectory } from '../train/sources/data-directory.ts';
import { createPackData } from '../train/sources/pack-data.ts';
import { readRecipeData } from '../train/sources/recipe-data.ts';
import { MAX_STAGE_COUNT, type TrainedPack, trainModel, trainPack } from '../train/train.ts';
import type { ProgressCallback, TrainingData } from '../train/training-data.ts';
import { wrapFileError } from './errors.ts';
import { assertReplaceable, writeFileAtomically } from './output-file.ts';
import { checkPackText } from './pack-text.ts';

interface TrainOptions {
  out: string;
  data?: string;
  code?: string;
  name?: string;
  words?: string;
  layout?: LayoutName;
  keyboard?: string;
  text?: string;
  variety?: string;
}

/** A private-use code, for which `checkPackText` accepts any one language. */
const ANY_LANGUAGE_CODE = 'qaa';
const LANGUAGE_CODE = /^[a-z]{2,3}$/;

function parseFile<T>(path: string, parse: (bytes: Uint8Array) => T): T {
  try {
    return parse(readFileSync(path));
  } catch (error) {
    throw wrapFileError(path, error);
  }
}

function readLines(path: string): string[] {
  return parseFile(path, (bytes) => new TextDecoder('utf-8', { fatal: true }).decode(bytes).split(/[\r\n]+/));
}

function readKeyboardRows(path: string): string[] {
  const rows = readLines(path)
    .map((row) => row.replace(/\s/g, '').toLowerCase().normalize('NFC'))
    .filter(Boolean);
  if (rows.length < 3 || rows.length > 4) throw new Error(`${path}: a keyboard has 3 or 4 rows of keys, one a line`);
  return rows;
}

function readPackData(directory: string, { code, name, words, layout, keyboard }: TrainOptions): TrainingData {
  if (!code || !name?.trim()) throw new Error('A pack needs --code and --name, such as --code uk --name Українська');
  const files = readdirSync(directory, { recursive: true, encoding: 'utf8' }).filter(
    (file) => /\.txt$/i.test(file) && !basename(file).startsWith('.'),
  );
  if (files.length === 0)
    throw new Error(`${directory}: has no .txt files; for a Hunspell dictionary, give the .dic file itself`);
  return createPackData(
    files.sort().flatMap((file) => readLines(join(directory, file))),
    {
      code,
      name,
      layout,
      keyboard: keyboard ? readKeyboardRows(keyboard) : undefined,
      words: words ? parseFile(words, (bytes) => parseWordList(bytes, { allowsLanguage: true })).words : [],
    },
  );
}

async function runWithProgress<T>(
  stageCount: number,
  train: (reportProgress: ProgressCallback) => T,
): Promise<Awaited<T>> {
  const bar = new SingleBar({
    format: '{bar} {duration_formatted} {stage}',
    barsize: 24,
    fps: Infinity,
    clearOnComplete: true,
  });
  bar.start(stageCount, 0, { stage: '' });
  try {
    return await train((stage) => {
      bar.increment({ stage });
      // Training never yields to the bar's own timer.
      if (process.stderr.isTTY) bar.render();
    });
  } finally {
    bar.stop();
  }
}

/** Returns the line that reports the write. */
function writeModel(path: string, file: Uint8Array): string {
  if (file.length > LIMITS.model) throw new Error(`The result is larger than ${LIMITS.model / 2 ** 20} MiB`);
  writeFileAtomically(path, file);
  return `Wrote ${path} (${(file.length / 1e6).toFixed(1)} MB).`;
}

function writeTrainedPack(path: string, { file, expected }: TrainedPack): string {
  return `${writeModel(path, file)} On text that was held back from training:
  ${expected.fixed.toFixed(0)}% of synthetic errors were fixed by the first suggestion
  ${expected.falseAlarms.toFixed(1)} in 1000 words were flagged as written
The pack stores a sample of the text's sentences: share it only if you may share them.\n`;
}

async function buildPack(directory: string, options: TrainOptions): Promise<string> {
  const data = readPackData(directory, options);
  await checkPackText(directory, data);
  const pack = await runWithProgress(MAX_STAGE_COUNT, (reportProgress) => trainPack(data, reportProgress));
  return writeTrainedPack(options.out, pack);
}

/** Reads an archive, or the .dic and .aff files with the base name of `path`. */
async function openDictionary(path: string, locale: string | undefined): Promise<DictionaryFiles> {
  const getBase = (name: string): string => name.replace(/\.(dic|aff)$/i, '');
  const names = readdirSync(dirname(path)).filter((name) => getBase(name) === getBase(basename(path)));
  const files = names.map(async (name) => ({ name, file: await openAsBlob(join(dirname(path), name)) }));
  return readDictionaryFiles(await Promise.all(files), locale ? [locale] : []);
}

async function buildDictionaryPack(path: string, options: TrainOptions): Promise<string> {
  const { out, code, layout, text } = options;
  if (options.words) throw new Error('--words is for a pack from text; add the words to the .dic file instead');
  const files = await openDictionary(path, options.variety ?? code);
  const settings = {
    code,
    name: options.name?.trim() || undefined,
    layout,
    keyboard: options.keyboard ? readKeyboardRows(options.keyboard) : undefined,
    foreignTables: await readBody(
      openModelFile(packagedModelPaths()[FOREIGN_MODEL_CODE]),
      (body: ForeignTables) => body,
    ),
  };
  if (text) {
    const data = readPackData(text, { out, code: code ?? ANY_LANGUAGE_CODE, name: files.baseName });
    await checkPackText(text, data);
    const pack = await runWithProgress(COMPILE_STAGE_COUNT + 2, (reportProgress) =>
      compileDictionaryWithText(files, data, { ...settings, reportProgress }),
    );
    return writeTrainedPack(out, pack);
  }
  const { header, body } = await runWithProgress(COMPILE_STAGE_COUNT, (reportProgress) =>
    compileDictionary(files, { ...settings, reportProgress }),
  );
  const { name, code: packCode } = header.descriptor;
  return `${writeModel(out, packModel(header, body))} ${name} (${packCode}), from ${files.baseName}.dic.\n`;
}

async function buildModel(recipePath: string, { out, data: dataPath }: TrainOptions): Promise<string> {
  if (!dataPath) throw new Error('A recipe needs --data; for a language pack, give a .dic file or a directory of text');
  const directory = new DataDirectory(dataPath);
  const data = await readRecipeData(recipePath, directory);
  const { file, figures } = await runWithProgress(MAX_STAGE_COUNT, (reportProgress) =>
    trainModel(data, reportProgress),
  );
  writeFileSync(
    `${out.replace(/\.tzm$/, '')}.credits.md`,
    formatCredits(basename(out), [...directory.credits.values()]),
  );
  return `${writeModel(out, file)} Cross-validated:\n\n${formatFigures(figures)}`;
}

function buildFromSource(source: string, options: TrainOptions): Promise<string> {
  const isDirectory = statSync(source).isDirectory();
  if (!isDirectory && isDictionaryFileName(source)) {
    return buildDictionaryPack(source, options).catch((error: unknown) => {
      throw error instanceof DictionaryError ? wrapFileError(source, error) : error;
    });
  }
  if (options.text || options.variety)
    throw new Error('--text and --variety need a .dic, .oxt or .xpi file as the source');
  return isDirectory ? buildPack(source, options) : buildModel(source, options);
}

async function runTrain(source: string, options: TrainOptions): Promise<void> {
  const { code } = options;
  if (code !== undefined && (!LANGUAGE_CODE.test(code) || code === FOREIGN_MODEL_CODE))
    throw new Error(`--code takes two or three small letters (ISO 639), not "${code}"`);
  assertReplaceable(options.out, '.tzm');
  process.stdout.write(await buildFromSource(source, options));
}

export function register(program: Command): void {
  program
    .command('train')
    .description('build a language pack from a Hunspell dictionary or a directory of text, or a model from a recipe')
    .argument(
      '<source>',
      'a .dic file with its .aff beside it, an .oxt or .xpi file, a directory of UTF-8 .txt files, or a recipe',
    )
    .requiredOption('-o, --out <file>', 'the file to write, such as uk.tzm')
    .option('--code <code>', "a pack's language code, such as uk")
    .option('--name <name>', "a pack's language, by its own name")
    .option('--text <directory>', 'for a dictionary: UTF-8 .txt files that add word frequencies and context')
    .option('--variety <locale>', 'for an archive with several dictionaries: the one to use, such as es-MX')
    .option('--words <file>', 'for a pack: words that are certainly right, one a line')
    .addOption(
      new Option('--layout <name>', "for a pack: its users' keyboard (default: the best fit)").choices(LAYOUT_NAMES),
    )
    .option('--keyboard <file>', 'for a pack: another keyboard, as one row of keys a line')
    .option('--data <directory>', 'for a recipe: the directory that holds its data')
    .action(runTrain);
}

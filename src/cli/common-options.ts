import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { type Command, Option } from 'commander';
import { MAX_WORD_LIST_BYTES, parseWordList, wordSet } from '../dictionary/index.ts';
import { Checker, LAYOUT_NAMES, LIMITS, verifyModel } from '../engine/index.ts';
import type { CheckOptions, LayoutName, ModelFiles, Sensitivity } from '../engine/types.ts';
import { SENSITIVITIES } from '../engine/validate-options.ts';
import { openModelFile, openModels } from '../library/open-models.ts';
import { wrapFileError } from './errors.ts';
import { readText } from './input.ts';

export interface CommonOptions {
  jsonl?: boolean;
  lang: string;
  layout?: LayoutName;
  sensitivity: Sensitivity;
  context?: string;
  dictionary?: string[];
  pack?: string[];
}

export interface CommandContext {
  models: ModelFiles;
  checker: Checker;
  options: CheckOptions;
  /** The words of every `--dictionary`. */
  words: string[];
}

function appendValue(value: string, values: string[] = []): string[] {
  return [...values, value];
}

/** Adds the `[files...]` argument and the options of every command that reads text. */
export function addCommonOptions(command: Command): Command {
  return command
    .argument('[files...]', 'text, Markdown or HTML files; standard input if there are none, or for -')
    .option('--jsonl', 'read one text a line and print one JSON line for each')
    .option('-l, --lang <code>', "en, kk, ru, et, zu, xh, a variety such as en-GB, a pack's code, or auto", 'auto')
    .addOption(new Option('--layout <name>', "the keyboard layout (default: the language's)").choices(LAYOUT_NAMES))
    .addOption(new Option('--sensitivity <level>', 'how much to flag').choices(SENSITIVITIES).default('balanced'))
    .option('--context <file>', 'related text, such as the thread being answered')
    .option('--dictionary <file>', 'words to accept; can be repeated', appendValue)
    .option('--pack <file>', 'a language pack made by `tuzet train`; can be repeated', appendValue);
}

async function readDictionary(path: string): Promise<string[]> {
  try {
    // One byte past the limit is enough to reject the file.
    const bytes = await buffer(createReadStream(path, { end: MAX_WORD_LIST_BYTES }));
    // An entry such as `word/model` accepts both parts, which suits a Hunspell entry and a pair of words alike.
    const { words, skipped } = parseWordList(bytes, { keepsSlashes: true });
    if (skipped.length) {
      const first = `line ${skipped[0].line}: ${JSON.stringify(skipped[0].text)}`;
      process.stderr.write(`tuzet: ${path}: entries skipped as not one word: ${skipped.length} (${first})\n`);
    }
    return words;
  } catch (error) {
    throw wrapFileError(path, error);
  }
}

async function readContext(path: string): Promise<string> {
  try {
    return await readText(path, LIMITS.text);
  } catch (error) {
    throw wrapFileError(path, error);
  }
}

async function verifyPack(path: string): Promise<void> {
  try {
    await verifyModel(openModelFile(path));
  } catch (error) {
    throw wrapFileError(path, error);
  }
}

/** Opens the models and reads the files that the options name. */
export async function createCommandContext(flags: CommonOptions): Promise<CommandContext> {
  await Promise.all((flags.pack ?? []).map(verifyPack));
  const models = await openModels(flags.pack);
  const checker = new Checker(models);
  const words = (await Promise.all((flags.dictionary ?? []).map(readDictionary))).flat();
  const options: CheckOptions = {
    language: flags.lang,
    layout: flags.layout,
    sensitivity: flags.sensitivity,
    nearby: flags.context && (await readContext(flags.context)),
    dictionary: flags.dictionary && wordSet(words),
  };
  // Rejects an unknown language before waiting for input.
  await checker.check('', options);
  return { models, checker, options, words };
}

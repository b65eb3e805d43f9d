// Checks the text of a language pack before training, and names what is left out.
import { readdirSync } from 'node:fs';
import { join, relative } from 'node:path';
import { ModelRegistry } from '../engine/language-id/model-registry.ts';
import { openModels } from '../library/open-models.ts';
import { filterWords, type Token, tokenise } from '../text/tokens.ts';
import { measureOtherLanguages } from '../train/sources/pack-language.ts';
import type { TrainingData } from '../train/training-data.ts';

const SAMPLE_LINE_COUNT = 1000;
const MAX_EXAMPLE_COUNT = 5;
/** The fractions of the words at which other languages give a warning and an error. */
const OTHER_LANGUAGE_FRACTION = { warning: 0.05, error: 1 / 3 };
/** ISO 639 reserves these codes for local use. */
const PRIVATE_USE_CODE = /^q[a-t][a-z]$/;

function formatExamples(items: readonly string[]): string {
  const examples = items.slice(0, MAX_EXAMPLE_COUNT).map((item) => JSON.stringify(item));
  return `${examples.join(', ')}${items.length > MAX_EXAMPLE_COUNT ? ', …' : ''}`;
}

function formatPercentage(fraction: number): string {
  return `${Number((100 * fraction).toPrecision(2))}%`;
}

function writeWarning(message: string): void {
  process.stderr.write(`tuzet: ${message}\n`);
}

function reportSkippedFiles(directory: string): void {
  const paths = readdirSync(directory, { recursive: true, withFileTypes: true })
    .filter((entry) => !entry.isDirectory() && !/\.txt$/i.test(entry.name))
    .map(({ parentPath, name }) => relative(directory, join(parentPath, name)))
    .filter((path) => !/(?:^|[\\/])\./.test(path));
  if (paths.length > 0) writeWarning(`files skipped as not .txt: ${paths.length} (${formatExamples(paths.sort())})`);
}

function reportSkippedWords(words: readonly Token[], characters: string): void {
  const skipped = words.map(({ key }) => key).filter((key) => key.split('').some((unit) => !characters.includes(unit)));
  if (skipped.length === 0) return;
  const percentage = formatPercentage(skipped.length / words.length);
  writeWarning(
    `words skipped for a rare letter or another script: about ${percentage} (${formatExamples([...new Set(skipped)])})`,
  );
}

/** Throws if the text is largely in a language other than the pack's. */
export async function checkPackText(directory: string, { descriptor, texts }: TrainingData): Promise<void> {
  const lines = texts.flatMap((text) => text.lines);
  const step = Math.ceil(lines.length / SAMPLE_LINE_COUNT);
  const sentences = lines.filter((_, index) => index % step === 0).map((line) => filterWords(tokenise(line)));
  reportSkippedFiles(directory);
  const languages = PRIVATE_USE_CODE.test(descriptor.code)
    ? []
    : await measureOtherLanguages(sentences, descriptor.code, new ModelRegistry(await openModels()));
  const fraction = languages.reduce((sum, [, part]) => sum + part, 0);
  if (fraction >= OTHER_LANGUAGE_FRACTION.warning) {
    const name = new Intl.DisplayNames('en', { type: 'language' }).of(languages[0][0]);
    const message = `about ${formatPercentage(fraction)} of the text is in another language than "${descriptor.code}", mostly ${name}`;
    if (fraction >= OTHER_LANGUAGE_FRACTION.error)
      throw new Error(`${directory}: ${message}; remove that text, or correct --code`);
    writeWarning(message);
  }
  reportSkippedWords(sentences.flat(), descriptor.characters);
}

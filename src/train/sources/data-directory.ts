import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, matchesGlob } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';

export interface Credit {
  file: string;
  licence: string;
  source: string;
  credit: string;
}

const SCOWL_CREDIT = { licence: 'SCOWL licence (see SCOWL-LICENSE.txt)', credit: 'Kevin Atkinson and contributors' };
const CODESPELL = {
  path: '/usr/lib/python3/dist-packages/codespell_lib/data/dictionary.txt',
  credit: { licence: 'CC BY-SA 3.0', credit: 'The codespell project, and English Wikipedia' },
};
/** The npm dictionaries that a recipe may name. */
const PACKAGE_CREDITS: Record<string, Pick<Credit, 'licence' | 'credit'>> = {
  'dictionary-en': SCOWL_CREDIT,
  'dictionary-en-au': SCOWL_CREDIT,
  'dictionary-en-ca': SCOWL_CREDIT,
  'dictionary-en-gb': SCOWL_CREDIT,
  'dictionary-ru': {
    licence: 'BSD-style licence (see DICTIONARY-RU-LICENSE.txt); compiled, and so modified',
    credit: 'Alexander I. Lebedev',
  },
};

/** A directory of training data, described by its `SOURCES.tsv`. It records the credit of each file that is read. */
export class DataDirectory {
  readonly credits = new Map<string, Credit>();
  readonly path: string;
  private readonly sources: string[][];

  constructor(path: string) {
    this.path = path;
    this.sources = this.readEvaluationLines('SOURCES.tsv').map((line) => line.split('\t'));
  }

  /** Reads a file that may be used to train a shipped model. */
  readLines(file: string): string[] {
    const [, use, licence, source, credit] = this.sources.find(([glob]) => matchesGlob(file, glob)) ?? [];
    if (use !== 'ship')
      throw new Error(`${file} is not marked "ship" in SOURCES.tsv, so no model may be trained on it`);
    this.credits.set(file, { file, licence, source, credit });
    return this.readEvaluationLines(file);
  }

  readTable(file: string): string[][] {
    return this.readLines(file).map((line) => line.split('\t'));
  }

  /** Reads a file of any licence. None of its words may enter a model. */
  readEvaluationLines(file: string): string[] {
    const path = join(this.path, file);
    const bytes = existsSync(`${path}.br`) ? brotliDecompressSync(readFileSync(`${path}.br`)) : readFileSync(path);
    return bytes.toString('utf8').split('\n').filter(Boolean);
  }

  /** Returns the rows `[typed, intended]` of the list in Debian's `codespell` package. */
  readCodespellTable(): string[][] {
    this.credits.set('codespell', { file: 'codespell', source: 'Debian package codespell', ...CODESPELL.credit });
    return Array.from(readFileSync(CODESPELL.path, 'utf8').matchAll(/^(.+)->([^,\n]+)/gm), ([, typed, intended]) => [
      typed,
      intended,
    ]);
  }

  /** Returns the path, without extension, of the Hunspell dictionary in the npm package `name`. */
  resolveDictionary(name: string): string {
    if (!PACKAGE_CREDITS[name])
      throw new Error(`The licence of ${name} is not known; there are ${Object.keys(PACKAGE_CREDITS).join(', ')}`);
    this.credits.set(name, { file: name, source: `npm package ${name}`, ...PACKAGE_CREDITS[name] });
    return join(dirname(createRequire(import.meta.url).resolve(name)), 'index');
  }
}

import { DICTIONARY_LIMITS, parseWord } from '../dictionary/word.ts';
import { SENSITIVITIES } from '../protocol/preferences.ts';
import { LANGUAGES } from './assets.js';

export interface SpellcheckerOptions {
  /** The default, `auto`, detects the language of each sentence. `en` accepts US and GB spelling. */
  language?: 'auto' | 'en' | `en-${string}` | 'et' | 'kk' | 'ru' | 'xh' | 'zu';
  /** How readily a word is underlined. The default is `balanced`. */
  sensitivity?: 'careful' | 'balanced' | 'thorough';
  /** True applies the safest fixes as each word ends. The default is false. */
  autocorrect?: boolean;
  /** Words to accept, with their inflections. They are not stored. */
  words?: readonly string[];
  /** The URL of a directory with a copy of the package's `models/*.tzm`. By default the bundler's copies are used. */
  modelUrl?: string | URL;
  /** False leaves the keyboard shortcuts to the application. */
  shortcuts?: boolean;
  /** Called if a model or the worker fails to load. The default is `console.error`. */
  onError?: (error: Error) => void;
}

export type ParsedOptions = SpellcheckerOptions & { modelUrl?: string };

type Parser = (value: unknown, name: string) => unknown;

function createChoiceParser(choices: readonly unknown[]): Parser {
  return (value, name) => {
    if (choices.includes(value)) return value;
    throw new RangeError(`Option ${name} must be one of ${choices.join(', ')}, not ${JSON.stringify(value)}`);
  };
}

function parseWords(value: unknown): string[] {
  if (!Array.isArray(value)) throw new TypeError('Option words must be an array of strings');
  if (value.length > DICTIONARY_LIMITS.words) {
    throw new RangeError(`Option words has ${value.length} entries; it may have at most ${DICTIONARY_LIMITS.words}`);
  }
  return Array.from(value, (entry, index) => {
    if (typeof entry !== 'string') throw new TypeError(`Option words[${index}] must be a string, not ${typeof entry}`);
    const word = parseWord(entry);
    if (!word) throw new RangeError(`Option words[${index}] must be one word, not ${JSON.stringify(entry)}`);
    return word;
  });
}

function parseModelUrl(value: unknown): string {
  const url = typeof value === 'string' || value instanceof URL ? URL.parse(value, document.baseURI) : null;
  if (!url) throw new TypeError(`Option modelUrl must be a URL, not ${JSON.stringify(value)}`);
  if (!url.pathname.endsWith('/')) url.pathname += '/';
  return url.href;
}

function parseCallback(value: unknown, name: string): unknown {
  if (typeof value !== 'function') throw new TypeError(`Option ${name} must be a function, not ${typeof value}`);
  return value;
}

const PARSERS: Record<keyof SpellcheckerOptions, Parser> = {
  language: createChoiceParser(LANGUAGES),
  sensitivity: createChoiceParser(SENSITIVITIES),
  autocorrect: createChoiceParser([true, false]),
  words: parseWords,
  modelUrl: parseModelUrl,
  shortcuts: createChoiceParser([true, false]),
  onError: parseCallback,
};

/** Returns a normalised copy of `options`. Throws a `TypeError` or `RangeError` that names the invalid option. */
export function parseOptions(options: SpellcheckerOptions): ParsedOptions {
  if (typeof options !== 'object' || !options) throw new TypeError(`options must be an object, not ${String(options)}`);
  const entries = Object.entries(options).map(([name, value]) => {
    if (!Object.hasOwn(PARSERS, name)) {
      throw new TypeError(`Unknown option "${name}"; there are ${Object.keys(PARSERS).join(', ')}`);
    }
    return [name, value === undefined ? value : PARSERS[name as keyof SpellcheckerOptions](value, name)];
  });
  return Object.fromEntries(entries);
}

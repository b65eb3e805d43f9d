// Parses a .dic file.
import { removeCharacters } from '../../engine/lexicon/hunspell/conversion.ts';
import type { Stem } from '../../engine/lexicon/hunspell/stem-table.ts';
import { hasFlag, UPPER_CASE_ONLY_FLAG } from '../../model/hunspell-tables.ts';
import { getShape } from '../../text/case.ts';
import { DictionaryError, HUNSPELL_LIMITS } from './dictionary-error.ts';
import { splitBinaryLines } from './field-decoder.ts';
import type { AffixFile } from './parse-affixes.ts';

const MORPHOLOGY_START = /\t| +[^ ]{2}:/;
/** A slash at the start of a line, or after a backslash, is part of the word. */
const FLAG_SEPARATOR = /(?<=[^\\])\//;
const MAX_STEM_LENGTH = 255;
const MAX_FLAG_COUNT = 20_000;

/** Returns the replacements that the `ph:` fields declare: `ph:typed`, `ph:typed->intended` or `ph:typed*`. */
function parseMisspellings(fields: string, word: string): [from: string, to: string][] {
  return Array.from(fields.matchAll(/(?:^|\s)ph:(\S+)/g), ([, field]) => {
    const [from, to = word] = field.split(/(?<=.)->(?=.)/);
    return from.length > 2 && from.endsWith('*') ? [from.slice(0, -2), to.slice(0, -1)] : [from, to];
  });
}

/** Also adds the replacements of the `ph:` fields to `tables`. */
export function parseStemFile(bytes: Uint8Array, { decoder, tables, fieldAliases }: AffixFile): Stem[] {
  if (bytes.subarray(0, 100).includes(0)) throw new DictionaryError('encoding', 'UTF-16');
  const lines = splitBinaryLines(bytes);
  if (lines.length > HUNSPELL_LIMITS.stemCount) throw new DictionaryError('tooComplex');
  const countIndex = lines.findIndex((line) => line.trim() !== '');
  const stems: Stem[] = [];
  for (const line of /^\s*\d/.test(lines[countIndex] ?? '') ? lines.slice(countIndex + 1) : []) {
    const entry = line.split(MORPHOLOGY_START, 1)[0].replace(/(?<! ) +$/, '');
    const separator = entry.search(FLAG_SEPARATOR);
    const word = (separator < 0 ? entry : entry.slice(0, separator)).replaceAll('\\/', '/');
    if (word === '' || word.startsWith('#') || word.length > MAX_STEM_LENGTH) continue;
    const flags = separator < 0 ? '' : decoder.decodeFlagSet(entry.slice(separator + 1));
    if (flags.length > MAX_FLAG_COUNT) throw new DictionaryError('tooComplex');
    const text = removeCharacters(decoder.decodeText(word), tables.ignoredCharacters);
    const fields = fieldAliases[Number(line.slice(entry.length)) - 1] ?? line.slice(entry.length);
    if (fields.includes('ph:'))
      for (const pair of parseMisspellings(decoder.decodeText(fields), text)) tables.replacements.push(pair);
    stems.push({ text, flags });
  }
  if (!stems.some(({ text }) => /\p{L}/u.test(text))) throw new DictionaryError('noWords');
  return stems;
}

/** Returns the title-case copies by which Hunspell accepts `IPHONE` for `iPhone`, and `NASA'S` for `NASA`. */
export function createUpperCaseStems(stems: readonly Stem[], forbiddenFlag: string | undefined): Stem[] {
  const copies = new Map<string, Stem>();
  for (const { text, flags } of stems) {
    const shape = getShape(text);
    if (!(shape === 'inner' || (shape === 'upper' && flags)) || hasFlag(flags, forbiddenFlag)) continue;
    const title = text[0].toUpperCase() + text.slice(1).toLowerCase();
    if (!copies.has(title)) copies.set(title, { text: title, flags: flags + UPPER_CASE_ONLY_FLAG });
  }
  for (const { text } of stems) copies.delete(text);
  return [...copies.values()];
}

// Parses an .aff file. As in Hunspell, an unknown directive is ignored.
import { removeCharacters } from '../../engine/lexicon/hunspell/conversion.ts';
import { type AffixRow, type AffixTables, FLAG_DIRECTIVES, SWITCH_DIRECTIVES } from '../../model/hunspell-tables.ts';
import { appendToGroup } from '../counter.ts';
import { DictionaryError } from './dictionary-error.ts';
import { FieldDecoder, splitBinaryLines } from './field-decoder.ts';

/** The directives that affect only suggestions. */
export interface SuggestionHints {
  outputConversions: [from: string, to: string][];
  /** The `MAP` groups of related characters or strings. */
  relatedGroups: string[][];
  /** The `KEY` runs of adjacent keys. */
  keyRows: string[];
}

export interface AffixFile {
  tables: AffixTables;
  hints: SuggestionHints;
  decoder: FieldDecoder;
  /** The undecoded morphological fields of the `AM` directive. */
  fieldAliases: string[];
}

interface DirectiveLine {
  lineNumber: number;
  fields: string[];
}

const UNSUPPORTED_DIRECTIVES = ['COMPLEXPREFIXES'];
const REGEX_SYNTAX = /[\\^$*+?()\]{}|]/;
const DEFAULT_BREAK_PATTERNS = ['-', '^-', '-$'];
const DEFAULT_MIN_COMPOUND_PART_LENGTH = 3;

function convertCondition(condition: string): string {
  return condition.replace(/\[(\^?)([^\]]*)\]?|[^.]/gu, (match, negation?: string, members?: string) =>
    members === undefined ? match.replace(REGEX_SYNTAX, '\\$&') : `[${negation}${members.replace(/[\\^[-]/g, '\\$&')}]`,
  );
}

/** Each class is a header with its rule count, then that many rules. */
function parseAffixRows(lines: DirectiveLine[], isSuffix: boolean, decoder: FieldDecoder, ignored: string): AffixRow[] {
  const rows: AffixRow[] = [];
  const decodeAffix = (field: string): string => (field === '0' ? '' : decoder.decodeText(field));
  for (let index = 0; index < lines.length;) {
    const header = lines[index++];
    const [flagField, crossProduct, countField] = header.fields;
    const end = index + Number.parseInt(countField, 10);
    if (!(end >= index && end <= lines.length)) throw new DictionaryError('syntax', header.lineNumber);
    const flag = decoder.decodeFlag(flagField);
    for (; index < end; index++) {
      const [ruleFlag, strip, appendField, conditionField = '.'] = lines[index].fields;
      if (appendField === undefined || decoder.decodeFlag(ruleFlag) !== flag) {
        throw new DictionaryError('syntax', lines[index].lineNumber);
      }
      const [append, continuation = ''] = appendField.split(/\/(.*)/s);
      const condition = conditionField === '.' ? '' : convertCondition(decoder.decodeText(conditionField));
      rows.push([
        flag,
        decodeAffix(strip),
        removeCharacters(decodeAffix(append), ignored),
        decoder.decodeFlagSet(continuation),
        condition && (isSuffix ? `${condition}$` : `^${condition}`),
        crossProduct === 'Y',
      ]);
    }
  }
  return rows;
}

function parseCompoundRule(rule: string, decoder: FieldDecoder): AffixTables['compoundRules'][number] {
  if (rule.includes('(')) {
    return Array.from(rule.matchAll(/\(([^)]+)\)([*?]?)/g), ([, flag, repeat]) => [decoder.decodeFlag(flag), repeat]);
  }
  return Array.from(decoder.decodeFlags(rule).matchAll(/([^*?])([*?]?)/g), ([, flag, repeat]) => [flag, repeat]);
}

function parseBoundary(fields: string[], decoder: FieldDecoder): AffixTables['forbiddenBoundaries'][number] {
  const [left, right = '', replacement = '#'] = fields;
  if (!replacement.startsWith('#')) throw new DictionaryError('directive', 'CHECKCOMPOUNDPATTERN with a replacement');
  const [[end, endFlag = ''], [start, startFlag = '']] = [left.split('/'), right.split('/')];
  return [
    decoder.decodeText(end),
    decoder.decodeFlag(endFlag),
    decoder.decodeText(start),
    decoder.decodeFlag(startFlag),
  ];
}

export function parseAffixFile(bytes: Uint8Array): AffixFile {
  if (bytes.subarray(0, 100).includes(0)) throw new DictionaryError('encoding', 'UTF-16');
  const directives = new Map<string, DirectiveLine[]>();
  for (const [index, line] of splitBinaryLines(bytes).entries()) {
    const [name, ...fields] = line.match(/[^ \t]+/g) ?? [''];
    appendToGroup(directives, name === 'PSEUDOROOT' ? 'NEEDAFFIX' : name, { lineNumber: index + 1, fields });
  }
  const unsupported = UNSUPPORTED_DIRECTIVES.find((name) => directives.has(name));
  if (unsupported) throw new DictionaryError('directive', unsupported);

  const getValue = (name: string, index = 0): string | undefined => directives.get(name)?.[0].fields[index];
  const getNumber = (name: string): number | undefined =>
    /^\d/.test(getValue(name) ?? '') ? Number.parseInt(getValue(name) ?? '', 10) : undefined;
  /** The first line of a table is its row count. */
  const getRows = (name: string): string[][] =>
    (directives.get(name) ?? []).slice(1).flatMap(({ fields }) => (fields.length > 0 ? [fields] : []));
  const decoder = new FieldDecoder(getValue('SET'), getValue('FLAG'));
  const getText = (name: string, index = 0): string => decoder.decodeText(getValue(name, index) ?? '');
  const getPairs = (name: string): [string, string][] =>
    getRows(name).flatMap(([from, to]) => (to ? [[decoder.decodeText(from), decoder.decodeText(to)]] : []));
  for (const [flags] of getRows('AF')) decoder.aliases.push(decoder.decodeFlags(flags));

  const ignoredCharacters = getText('IGNORE');
  const maxSyllableCount = getNumber('COMPOUNDSYLLABLE');
  const tables: AffixTables = {
    flags: Object.fromEntries(FLAG_DIRECTIVES.map((name) => [name, decoder.decodeFlag(getValue(name) ?? '')])),
    switches: Object.fromEntries(SWITCH_DIRECTIVES.map((name) => [name, directives.has(name)])),
    language: getText('LANG').split(/[_-]/)[0],
    prefixes: parseAffixRows(directives.get('PFX') ?? [], false, decoder, ignoredCharacters),
    suffixes: parseAffixRows(directives.get('SFX') ?? [], true, decoder, ignoredCharacters),
    ignoredCharacters,
    inputConversions: getPairs('ICONV'),
    replacements: getPairs('REP').map(([from, to]) => [from.replaceAll('_', ' '), to.replaceAll('_', ' ')]),
    breakPatterns: directives.has('BREAK')
      ? getRows('BREAK').map(([pattern]) => decoder.decodeText(pattern))
      : DEFAULT_BREAK_PATTERNS,
    minCompoundPartLength: Math.max(1, getNumber('COMPOUNDMIN') ?? DEFAULT_MIN_COMPOUND_PART_LENGTH),
    maxCompoundPartCount: getNumber('COMPOUNDWORDMAX'),
    compoundSyllables: maxSyllableCount
      ? { maxCount: maxSyllableCount, vowels: getText('COMPOUNDSYLLABLE', 1) || 'AEIOUaeiou' }
      : undefined,
    compoundRules: getRows('COMPOUNDRULE').map(([rule]) => parseCompoundRule(rule, decoder)),
    forbiddenBoundaries: getRows('CHECKCOMPOUNDPATTERN').map((fields) => parseBoundary(fields, decoder)),
  };
  const hints = {
    outputConversions: getPairs('OCONV'),
    relatedGroups: getRows('MAP').map(([group]) =>
      Array.from(decoder.decodeText(group).matchAll(/\(([^)]+)\)|./gu), ([member, inner]) => inner ?? member),
    ),
    keyRows: getText('KEY').split('|').filter(Boolean),
  };
  return { tables, hints, decoder, fieldAliases: getRows('AM').map((fields) => fields.join(' ')) };
}

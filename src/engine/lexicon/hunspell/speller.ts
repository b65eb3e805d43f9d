// Decides whether Hunspell accepts a word: input conversion, letter case, forbidden words and break points.
import { type HunspellTables, hasFlag, UPPER_CASE_ONLY_FLAG } from '../../../model/hunspell-tables.ts';
import { CASE_MASK_SHIFT, WordFlag } from '../../../model/word-flags.ts';
import { getCaseMask, getShape } from '../../../text/case.ts';
import { memoize } from '../../../text/memoize.ts';
import { AffixAnalyser, STANDALONE } from './affix-analyser.ts';
import { CompoundAnalyser } from './compound-analyser.ts';
import { matchCompoundRules } from './compound-rules.ts';
import { createConverter, removeCharacters } from './conversion.ts';
import type { Stem } from './stem-table.ts';

const WORD_CACHE_SIZE = 20_000;
const MAX_WORD_LENGTH = 100;
const MAX_BREAK_COUNT = 9;
const MAX_SHARP_S_COUNT = 5;
const NUMBER = /^\d+(?:[.,-]\d+)*$/;
const DOTLESS_I_LANGUAGES = ['tr', 'az', 'crh'];
const UNSUGGESTED_FLAGS = WordFlag.offensive | WordFlag.slur;

/** Returns `word` with each subset of its `ss` written as `ß`. */
function listSharpSForms(word: string): string[] {
  const [first, ...parts] = word.split('ss');
  if (parts.length > MAX_SHARP_S_COUNT) return [];
  return parts.reduce((forms, part) => forms.flatMap((form) => [`${form}ß${part}`, `${form}ss${part}`]), [first]);
}

export class HunspellSpeller {
  /** Returns whether Hunspell accepts `word` exactly as written. */
  readonly acceptsWord: (word: string) => boolean;
  /** Returns the `WordFlag`s of the folded word `key`, or 0 if Hunspell accepts it in no letter case. */
  readonly getWordFlags: (key: string) => number;
  readonly tables: HunspellTables;
  private readonly affixAnalyser: AffixAnalyser;
  private readonly compoundAnalyser: CompoundAnalyser;
  private readonly convertInput: (word: string) => string;
  private readonly hasDotlessI: boolean;
  /** Set when a look-up meets a forbidden word. */
  private isForbidden = false;

  constructor(tables: HunspellTables) {
    this.tables = tables;
    this.affixAnalyser = new AffixAnalyser(tables);
    this.compoundAnalyser = new CompoundAnalyser(this.affixAnalyser, tables.affixes);
    this.convertInput = createConverter(tables.affixes.inputConversions);
    this.hasDotlessI = DOTLESS_I_LANGUAGES.includes(tables.affixes.language);
    this.acceptsWord = memoize(WORD_CACHE_SIZE, (word) => this.checkWord(word));
    this.getWordFlags = memoize(WORD_CACHE_SIZE, (key) =>
      this.computeWordFlags([key, this.capitaliseWord(key), this.capitaliseAfterApostrophe(key)]),
    );
  }

  /** Returns the `WordFlag`s of the first of `spellings` that is accepted, or 0. */
  computeWordFlags(spellings: readonly string[]): number {
    for (const spelling of new Set(spellings)) {
      const stem = this.findAcceptedStem(this.cleanWord(spelling));
      if (!stem) continue;
      const flags =
        WordFlag.inDictionary | (hasFlag(stem.flags, this.tables.affixes.flags.NOSUGGEST) ? UNSUGGESTED_FLAGS : 0);
      const mask = getCaseMask(spelling);
      if (mask === 0) return flags;
      const kind = this.tables.capitalisesNouns ? WordFlag.capitalised : WordFlag.capitalised | WordFlag.name;
      return flags | kind | WordFlag.requiresCapital | (mask << CASE_MASK_SHIFT);
    }
    return 0;
  }

  capitaliseWord(word: string): string {
    const first = this.hasDotlessI ? word.charAt(0).toLocaleUpperCase('tr') : word.charAt(0).toUpperCase();
    return first.length === 1 ? first + word.slice(1) : word;
  }

  private capitaliseAfterApostrophe(word: string): string {
    const offset = word.indexOf("'") + 1;
    return word.slice(0, offset) + this.capitaliseWord(word.slice(offset));
  }

  private cleanWord(word: string): string {
    return removeCharacters(this.convertInput(word), this.tables.affixes.ignoredCharacters);
  }

  private checkWord(typed: string): boolean {
    const cleaned = this.cleanWord(typed);
    if (cleaned.length >= MAX_WORD_LENGTH) return false;
    const word = cleaned.replace(/\.+$/, '');
    if (word === '' || NUMBER.test(word) || this.findAcceptedStem(word)) return true;
    if (this.isForbidden) return false;
    return (word !== cleaned && !!this.findAcceptedStem(`${word}.`)) || this.acceptsParts(word);
  }

  /** Applies the `BREAK` patterns. */
  private acceptsParts(word: string): boolean {
    const { breakPatterns } = this.tables.affixes;
    if (breakPatterns.reduce((sum, pattern) => sum + word.split(pattern).length - 1, 0) > MAX_BREAK_COUNT) return false;
    return breakPatterns.some((pattern) => {
      if (pattern.length > 1 && pattern.startsWith('^')) {
        return word.startsWith(pattern.slice(1)) && this.acceptsWord(word.slice(pattern.length - 1));
      }
      if (pattern.length > 1 && pattern.endsWith('$')) {
        return word.endsWith(pattern.slice(0, -1)) && this.acceptsWord(word.slice(0, 1 - pattern.length));
      }
      const first = word.indexOf(pattern);
      return [word.indexOf(pattern, first + 1), first].some(
        (offset) =>
          offset > 0 &&
          offset + pattern.length < word.length &&
          this.acceptsWord(word.slice(offset + pattern.length)) &&
          this.acceptsWord(word.slice(0, offset)),
      );
    });
  }

  private findAcceptedStem(word: string): Stem | undefined {
    const { flags, switches } = this.tables.affixes;
    this.isForbidden = false;
    const stem = this.findStemInAnyCase(word);
    return switches.FORBIDWARN && hasFlag(stem?.flags, flags.WARN) ? undefined : stem;
  }

  private findStemInAnyCase(word: string): Stem | undefined {
    const { flags, switches } = this.tables.affixes;
    const shape = getShape(switches.CHECKSHARPS && /\p{Lu}{2}/u.test(word) ? word.replaceAll('ß', '') : word);
    if (shape === 'lower' || shape === 'inner') return this.findStem(word, shape !== 'lower');
    const lowerCase = this.hasDotlessI ? word.toLocaleLowerCase('tr') : word.replaceAll('İ', 'i').toLowerCase();
    if (shape === 'upper') {
      const forms = word.includes("'") ? [this.capitaliseAfterApostrophe(lowerCase)] : [];
      if (switches.CHECKSHARPS) forms.push(...listSharpSForms(lowerCase).slice(0, -1));
      for (const form of [word, ...forms, ...forms.map((other) => this.capitaliseWord(other))]) {
        const stem = this.findStem(form, true);
        if (stem) return stem;
      }
    }
    const titled = this.findStem(shape === 'title' ? word : this.capitaliseWord(lowerCase), true, shape === 'title');
    if (this.isForbidden) return undefined;
    if (titled && (shape === 'title' || !hasFlag(titled.flags, flags.KEEPCASE))) return titled;
    const stem = this.findStem(lowerCase, true);
    const allowsCapital = shape === 'title' && switches.CHECKSHARPS && word.includes('ß');
    return hasFlag(stem?.flags, flags.KEEPCASE) && !allowsCapital ? undefined : stem;
  }

  /** Looks up one exact spelling. `hasCapital` and `isTitleCase` describe the word as typed. */
  private findStem(word: string, hasCapital: boolean, isTitleCase = false): Stem | undefined {
    const { affixes } = this.tables;
    const { FORBIDDENWORD, NEEDAFFIX, ONLYINCOMPOUND } = affixes.flags;
    const isUsable = ({ flags }: Stem): boolean =>
      !hasFlag(flags, ONLYINCOMPOUND) && !(isTitleCase && hasFlag(flags, UPPER_CASE_ONLY_FLAG));
    const homonyms = this.affixAnalyser.findStems(word);
    let stem: Stem | undefined = homonyms[0];
    if (!hasFlag(stem?.flags, FORBIDDENWORD)) {
      const bare = homonyms.find((homonym) => isUsable(homonym) && !hasFlag(homonym.flags, NEEDAFFIX));
      if (bare) return bare;
      stem = this.affixAnalyser.analyseWord(word, STANDALONE)?.stem;
      if (!stem || !isUsable(stem)) {
        return (
          this.compoundAnalyser.analyseWord(word, hasCapital) ?? matchCompoundRules(word, this.affixAnalyser, affixes)
        );
      }
    }
    if (!hasFlag(stem.flags, FORBIDDENWORD)) return stem;
    this.isForbidden = true;
    return undefined;
  }
}

// Analyses a word as a compound by the `COMPOUND…` flags and the `CHECKCOMPOUND…` restrictions of hunspell(5).
import { type AffixTables, hasFlag, UPPER_CASE_ONLY_FLAG } from '../../../model/hunspell-tables.ts';
import { type AffixAnalyser, type AffixQuery, type Analysis, STANDALONE } from './affix-analyser.ts';
import type { Stem } from './stem-table.ts';

/** The parts that precede the text being analysed. */
interface PartCounts {
  words: number;
  syllables: number;
}

/** Bounds the search in a long word with many short parts. */
const MAX_STEP_COUNT = 300;
/** The syllables that Hungarian's `SYLLABLENUM` adds for a suffix, by its flag. */
const SUFFIX_SYLLABLES: Record<string, number> = { c: 2, J: 1 };

export class CompoundAnalyser {
  private readonly analyser: AffixAnalyser;
  private readonly tables: AffixTables;
  private stepCount = 0;
  private hasCapital = false;

  constructor(analyser: AffixAnalyser, tables: AffixTables) {
    this.analyser = analyser;
    this.tables = tables;
  }

  /** Returns the first stem of the compound `word`. `hasCapital` says whether it was typed with one. */
  analyseWord(word: string, hasCapital: boolean): Stem | undefined {
    const { COMPOUNDFLAG, COMPOUNDBEGIN } = this.tables.flags;
    this.stepCount = 0;
    this.hasCapital = hasCapital;
    return COMPOUNDFLAG || COMPOUNDBEGIN ? this.splitWord(word, { words: 0, syllables: 0 }) : undefined;
  }

  private splitWord(word: string, before: PartCounts): Stem | undefined {
    const { minCompoundPartLength: minLength, switches, flags } = this.tables;
    if (++this.stepCount > MAX_STEP_COUNT) return undefined;
    for (let offset = minLength; offset <= word.length - minLength; offset++) {
      const first = this.findInitialPart(word.slice(0, offset), before.words === 0);
      if (!first) continue;
      if (this.isForbidden(first.stem)) return undefined;
      if (!this.allowsCharacters(word, offset)) continue;
      const counts = {
        words: before.words + this.countExtraWords(first),
        syllables: before.syllables + (this.tables.language === 'hu' ? this.countSyllables(word.slice(0, offset)) : 0),
      };
      const sharesLetter = switches.SIMPLIFIEDTRIPLE && offset > 2 && word[offset - 1] === word[offset - 2];
      for (const start of sharesLetter ? [offset, offset - 1] : [offset]) {
        const rest = word.slice(start);
        for (const last of this.findFinalParts(rest)) {
          if (!this.hasCapital && hasFlag(last.stem.flags, flags.FORCEUCASE)) continue;
          if (this.isForbidden(last.stem)) return undefined;
          const isDuplicate = last.stem.text === first.stem.text && last.stem.flags === first.stem.flags;
          if (switches.CHECKCOMPOUNDDUP && isDuplicate) continue;
          if (!this.allowsLength(counts, last, rest) || !this.allowsBoundary(word, start, first.stem, last.stem))
            continue;
          return this.isProbableMisspelling(word) ? undefined : first.stem;
        }
        const next = this.splitWord(rest, { ...counts, words: counts.words + 1 });
        if (!next || !this.allowsBoundary(word, start, first.stem, next)) continue;
        if (this.isProbableMisspelling(word)) return undefined;
        if (!rest.startsWith(next.text)) return first.stem;
        const pair = word.slice(0, start + next.text.length);
        if (this.isProbableMisspelling(pair)) continue;
        const whole = this.findSimpleWord(word);
        return whole && hasFlag(whole.flags, flags.FORBIDDENWORD) && whole.text.startsWith(pair)
          ? undefined
          : first.stem;
      }
    }
    return undefined;
  }

  private findInitialPart(text: string, isFirst: boolean): Analysis | undefined {
    const { analyser } = this;
    const { flags, switches } = this.tables;
    const positionFlag = isFirst ? flags.COMPOUNDBEGIN : flags.COMPOUNDMIDDLE;
    const stems = analyser.findStems(text);
    if (hasFlag(stems[0]?.flags, flags.COMPOUNDFORBIDFLAG)) return undefined;
    const stem = this.findBareStem(stems, positionFlag);
    if (stem) return this.isForbidden(stem) ? undefined : { stem };
    const analyseSuffixes = (query: AffixQuery): Analysis | undefined =>
      analyser.analyseSuffix(text, query) ??
      (switches.COMPOUNDMORESUFFIXES ? analyser.analyseTwoSuffixes(text, query) : undefined);
    let part: Analysis | undefined;
    if (flags.COMPOUNDFLAG) {
      const query = { position: 'initial', requiredFlag: flags.COMPOUNDFLAG } as const;
      part = analyser.analysePrefix(text, query) ?? analyseSuffixes(query);
      if (part && !part.prefix && hasFlag(part.suffix?.continuation, flags.COMPOUNDEND)) part = undefined;
    }
    if (!part && positionFlag) {
      const query = { position: 'initial', requiredFlag: positionFlag } as const;
      part = analyseSuffixes(query) ?? analyser.analysePrefix(text, query);
    }
    return part && !this.hasForbiddenAffix(part) ? part : undefined;
  }

  private *findFinalParts(text: string): Generator<Analysis> {
    const { COMPOUNDFLAG, COMPOUNDEND } = this.tables.flags;
    const stem = this.findBareStem(this.analyser.findStems(text), COMPOUNDEND);
    if (stem) yield { stem };
    for (const requiredFlag of [COMPOUNDFLAG, COMPOUNDEND]) {
      const part = requiredFlag && this.analyser.analyseWord(text, { position: 'final', requiredFlag });
      if (!part) continue;
      if (!this.hasForbiddenAffix(part)) yield part;
      return;
    }
  }

  private findBareStem(stems: readonly Stem[], positionFlag: string | undefined): Stem | undefined {
    const { NEEDAFFIX, COMPOUNDFLAG } = this.tables.flags;
    return stems.find(
      ({ flags }) => !hasFlag(flags, NEEDAFFIX) && (hasFlag(flags, COMPOUNDFLAG) || hasFlag(flags, positionFlag)),
    );
  }

  private findSimpleWord(word: string): Stem | undefined {
    return this.analyser.findStems(word)[0] ?? this.analyser.analyseWord(word, STANDALONE)?.stem;
  }

  private isForbidden({ flags }: Stem): boolean {
    return hasFlag(flags, this.tables.flags.FORBIDDENWORD) || hasFlag(flags, UPPER_CASE_ONLY_FLAG);
  }

  private hasForbiddenAffix({ prefix, suffix, outerSuffix }: Analysis): boolean {
    const flag = this.tables.flags.COMPOUNDFORBIDFLAG;
    return !outerSuffix && (hasFlag(prefix?.continuation, flag) || hasFlag(suffix?.continuation, flag));
  }

  /** Applies `CHECKCOMPOUNDTRIPLE` and `CHECKCOMPOUNDCASE` to the boundary at `offset`. */
  private allowsCharacters(word: string, offset: number): boolean {
    const { CHECKCOMPOUNDTRIPLE, CHECKCOMPOUNDCASE } = this.tables.switches;
    const [left, right] = [word[offset - 1], word[offset]];
    // Hunspell compares bytes, so a run of multi-byte characters is not a triple.
    const isTriple = left === right && left < '\x80' && (word[offset - 2] === left || word[offset + 1] === left);
    if (CHECKCOMPOUNDTRIPLE && isTriple) return false;
    return !CHECKCOMPOUNDCASE || left === '-' || right === '-' || !/\P{Ll}/u.test(left + right);
  }

  /** Applies `CHECKCOMPOUNDPATTERN`. The end pattern `0` stands for an unmodified stem. */
  private allowsBoundary(word: string, offset: number, left: Stem, right: Stem): boolean {
    return !this.tables.forbiddenBoundaries.some(
      ([end, endFlag, start, startFlag]) =>
        start.split('').every((unit, index) => word[offset + index] === unit || unit === '.') &&
        (!endFlag || left.flags.includes(endFlag)) &&
        (!startFlag || right.flags.includes(startFlag)) &&
        word.endsWith(end.startsWith('0') ? left.text : end, offset),
    );
  }

  /** Applies `COMPOUNDWORDMAX` and its exception, `COMPOUNDSYLLABLE`. */
  private allowsLength(counts: PartCounts, last: Analysis, text: string): boolean {
    const { maxCompoundPartCount = Infinity, compoundSyllables } = this.tables;
    if (counts.words + this.countExtraWords(last) + 1 < maxCompoundPartCount) return true;
    return !!compoundSyllables && counts.syllables + this.countFinalSyllables(last, text) <= compoundSyllables.maxCount;
  }

  private countFinalSyllables({ stem, prefix, suffix, outerSuffix }: Analysis, text: string): number {
    const isHungarian = this.tables.language === 'hu';
    if (!prefix && !suffix) {
      return this.countSyllables(text) - +(isHungarian && stem.flags.includes('I') && !stem.flags.includes('J'));
    }
    if (!isHungarian) return 0;
    const { flag = '', append = '', continuation = '' } = outerSuffix ?? suffix ?? {};
    const inflectionCount = continuation ? +/(?<![yt])i$/.test(append) : this.countSyllables(append);
    const addedCount = flag === 'I' ? +stem.flags.includes('J') : (SUFFIX_SYLLABLES[flag] ?? 0);
    return this.countSyllables(text) - inflectionCount + (this.tables.switches.SYLLABLENUM ? addedCount : 0);
  }

  /** A `COMPOUNDROOT` stem, and a Hungarian prefix of two syllables, each count as a further word. */
  private countExtraWords({ stem, prefix }: Analysis): number {
    const hasLongPrefix = this.tables.language === 'hu' && this.countSyllables(prefix?.append ?? '') > 1;
    return +hasFlag(stem.flags, this.tables.flags.COMPOUNDROOT) + +hasLongPrefix;
  }

  private countSyllables(text: string): number {
    return [...text].filter((character) => this.tables.compoundSyllables?.vowels.includes(character)).length;
  }

  /** Returns whether a space, or under `CHECKCOMPOUNDREP` one `REP` replacement, turns `word` into a simple word. */
  private isProbableMisspelling(word: string): boolean {
    for (let offset = 1; offset < word.length; offset++) {
      if (this.findSimpleWord(`${word.slice(0, offset)} ${word.slice(offset)}`)) return true;
    }
    for (const [from, to] of this.tables.switches.CHECKCOMPOUNDREP ? this.tables.replacements : []) {
      for (let offset = word.indexOf(from); offset >= 0; offset = word.indexOf(from, offset + 1)) {
        if (this.findSimpleWord(word.slice(0, offset) + to + word.slice(offset + from.length))) return true;
      }
    }
    return false;
  }
}

// Analyses a word as a stem with at most one prefix and two suffixes, by the rules of hunspell(5).
import { type AffixTables, type HunspellTables, hasFlag } from '../../../model/hunspell-tables.ts';
import { type Affix, AffixIndex, createAffixes } from './affix-index.ts';
import { findStems, type Stem } from './stem-table.ts';

export interface Analysis {
  stem: Stem;
  prefix?: Affix;
  /** The suffix next to the stem. */
  suffix?: Affix;
  outerSuffix?: Affix;
}

export interface AffixQuery {
  /** `initial` is any part of a compound but the last. */
  position: 'standalone' | 'initial' | 'final';
  /** A flag that the stem or the affix must have. */
  requiredFlag?: string;
}

export const STANDALONE: AffixQuery = { position: 'standalone' };

export class AffixAnalyser {
  readonly findStems: (text: string) => readonly Stem[];
  private readonly flags: AffixTables['flags'];
  private readonly prefixes: AffixIndex;
  private readonly suffixes: AffixIndex;
  /** The suffixes that can follow another. */
  private readonly outerSuffixes: AffixIndex;

  constructor({ affixes, stems }: HunspellTables) {
    const allowsFullStrip = !!affixes.switches.FULLSTRIP;
    const suffixes = createAffixes(affixes.suffixes);
    const continuations = [...new Set(suffixes.map(({ continuation }) => continuation))];
    const continuedFlags = new Set(continuations.join('').split(''));
    this.findStems = (text: string): readonly Stem[] => findStems(stems, text);
    this.flags = affixes.flags;
    this.prefixes = new AffixIndex(createAffixes(affixes.prefixes), 'prefix', allowsFullStrip);
    this.suffixes = new AffixIndex(suffixes, 'suffix', allowsFullStrip);
    this.outerSuffixes = new AffixIndex(
      suffixes.filter(({ flag }) => continuedFlags.has(flag)),
      'suffix',
      allowsFullStrip,
    );
  }

  analyseWord(word: string, query: AffixQuery): Analysis | undefined {
    return (
      this.analysePrefix(word, query) ??
      this.analyseSuffix(word, query) ??
      this.analyseTwoSuffixes(word, query) ??
      this.analysePrefixAndTwoSuffixes(word, query)
    );
  }

  /** Finds a prefix, alone or with one suffix. */
  analysePrefix(word: string, query: AffixQuery): Analysis | undefined {
    const { position, requiredFlag } = query;
    const { ONLYINCOMPOUND, COMPOUNDPERMITFLAG, NEEDAFFIX } = this.flags;
    for (const { base, affixes } of this.prefixes.findRemovals(word)) {
      for (const prefix of affixes) {
        const { continuation } = prefix;
        if (position === 'standalone' && hasFlag(continuation, ONLYINCOMPOUND)) continue;
        if (position === 'final' && !hasFlag(continuation, COMPOUNDPERMITFLAG)) continue;
        if (!prefix.condition.test(base)) continue;
        const stem = this.findStems(base).find(
          ({ flags }) => flags.includes(prefix.flag) && (!requiredFlag || hasFlag(flags + continuation, requiredFlag)),
        );
        if (stem && !hasFlag(continuation, NEEDAFFIX)) return { stem, prefix };
        const analysis = prefix.isCrossProduct && this.analyseSuffix(base, query, prefix);
        if (analysis) return analysis;
      }
    }
    return undefined;
  }

  /** Finds one suffix. `prefix` and `outerSuffix` have already been removed from `word`. */
  analyseSuffix(word: string, query: AffixQuery, prefix?: Affix, outerSuffix?: Affix): Analysis | undefined {
    const { position, requiredFlag } = query;
    for (const { base, affixes } of this.suffixes.findRemovals(word)) {
      const stems = this.findStems(base);
      if (stems.length === 0) continue;
      for (const suffix of affixes) {
        const stem = stems.find(
          ({ flags }) =>
            (flags.includes(suffix.flag) || hasFlag(prefix?.continuation, suffix.flag)) &&
            (!prefix || flags.includes(prefix.flag) || suffix.continuation.includes(prefix.flag)) &&
            (position !== 'standalone' || !hasFlag(flags, this.flags.ONLYINCOMPOUND)) &&
            (!requiredFlag || flags.includes(requiredFlag) || suffix.continuation.includes(requiredFlag)),
        );
        if (stem && this.allowsSuffix(suffix, query, prefix, outerSuffix) && suffix.condition.test(base)) {
          return { stem, prefix, suffix, outerSuffix };
        }
      }
    }
    return undefined;
  }

  analyseTwoSuffixes(word: string, { requiredFlag }: AffixQuery, prefix?: Affix): Analysis | undefined {
    for (const { base, affixes } of this.outerSuffixes.findRemovals(word)) {
      if (!this.suffixes.findRemovals(base).some((removal) => this.findStems(removal.base).length > 0)) continue;
      for (const outer of affixes) {
        if ((prefix && !outer.isCrossProduct) || !outer.condition.test(base)) continue;
        const innerPrefix = hasFlag(outer.continuation, prefix?.flag) ? undefined : prefix;
        const analysis = this.analyseSuffix(base, { position: 'standalone', requiredFlag }, innerPrefix, outer);
        if (analysis) return analysis;
      }
    }
    return undefined;
  }

  private analysePrefixAndTwoSuffixes(word: string, query: AffixQuery): Analysis | undefined {
    for (const { base, affixes } of this.prefixes.findRemovals(word)) {
      for (const prefix of affixes) {
        const analysis =
          prefix.isCrossProduct && prefix.condition.test(base) && this.analyseTwoSuffixes(base, query, prefix);
        if (analysis) return analysis;
      }
    }
    return undefined;
  }

  private allowsSuffix(suffix: Affix, { position }: AffixQuery, prefix?: Affix, outerSuffix?: Affix): boolean {
    const { continuation } = suffix;
    const { ONLYINCOMPOUND, COMPOUNDPERMITFLAG, NEEDAFFIX, CIRCUMFIX } = this.flags;
    if (prefix && !suffix.isCrossProduct) return false;
    if (position === 'initial' && !hasFlag(continuation, COMPOUNDPERMITFLAG)) return false;
    if (hasFlag(prefix?.continuation, CIRCUMFIX) !== hasFlag(continuation, CIRCUMFIX)) return false;
    const isWordEnd = position === 'standalone' || (position === 'final' && !prefix && suffix.append !== '');
    if (isWordEnd && hasFlag(continuation, ONLYINCOMPOUND)) return false;
    if (outerSuffix) return continuation.includes(outerSuffix.flag);
    return !hasFlag(continuation, NEEDAFFIX) || (!!prefix && !hasFlag(prefix.continuation, NEEDAFFIX));
  }
}

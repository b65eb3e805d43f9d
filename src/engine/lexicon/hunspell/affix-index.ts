import type { AffixRow } from '../../../model/hunspell-tables.ts';

export interface Affix {
  flag: string;
  strip: string;
  append: string;
  /** The flags that the affixed form gains. */
  continuation: string;
  condition: RegExp;
  isCrossProduct: boolean;
}

/** A string with an affix removed, and the affixes whose removal gives it. Their conditions are not yet tested. */
export interface Removal {
  base: string;
  affixes: Affix[];
}

export function createAffixes(rows: readonly AffixRow[]): Affix[] {
  const conditions = new Map<string, RegExp>();
  return rows.map(([flag, strip, append, continuation, source, isCrossProduct]) => {
    const condition = conditions.get(source) ?? new RegExp(source, 'u');
    conditions.set(source, condition);
    return { flag, strip, append, continuation, condition, isCrossProduct };
  });
}

/** Indexes prefixes or suffixes by the text that they append, and then by the text that they strip. */
export class AffixIndex {
  private readonly groups = new Map<string, Affix[][]>();
  private readonly isSuffix: boolean;
  private readonly minRemainder: number;
  private readonly maxLength: number;

  constructor(affixes: readonly Affix[], side: 'prefix' | 'suffix', allowsFullStrip: boolean) {
    this.isSuffix = side === 'suffix';
    this.minRemainder = allowsFullStrip ? 0 : 1;
    this.maxLength = affixes.reduce((length, { append }) => Math.max(length, append.length), 0);
    // Hunspell tries later rules first.
    for (const affix of affixes.toReversed()) {
      const groups = this.groups.get(affix.append) ?? [];
      const group = groups.find(([{ strip }]) => strip === affix.strip);
      if (group) group.push(affix);
      else groups.push([affix]);
      this.groups.set(affix.append, groups);
    }
  }

  /** Returns the removals of each affix that `word` has, shortest affix first. */
  findRemovals(word: string): Removal[] {
    const removals: Removal[] = [];
    for (let length = 0; length <= Math.min(this.maxLength, word.length - this.minRemainder); length++) {
      const offset = this.isSuffix ? word.length - length : length;
      const groups = this.groups.get(this.isSuffix ? word.slice(offset) : word.slice(0, offset));
      if (!groups) continue;
      for (const affixes of groups) {
        const { strip } = affixes[0];
        removals.push({ base: this.isSuffix ? word.slice(0, offset) + strip : strip + word.slice(offset), affixes });
      }
    }
    return removals;
  }
}

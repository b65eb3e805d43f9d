// The grammar that the candidate search walks. It overgenerates: the speller verifies each match.
import type { Affix } from '../../engine/lexicon/hunspell/affix-index.ts';
import type { Stem } from '../../engine/lexicon/hunspell/stem-table.ts';
import { hasFlag } from '../../model/hunspell-tables.ts';
import { memoizeByObject } from '../../text/memoize.ts';
import { appendToGroup } from '../counter.ts';
import type { Grammar, Morph } from '../morphology/grammar.ts';
import type { Dictionary } from './dictionary.ts';
import { DictionaryError } from './dictionary-error.ts';
import type { Frequencies } from './frequencies.ts';
import type { Paradigm } from './paradigms.ts';

/** A lexicon of the paradigms that follow one base. */
interface SuffixSet {
  name: string;
  paradigms: Paradigm[];
  isOuter: boolean;
  useCount: number;
}

const STEMS = 'stems';
/** A compound's stems are correlated, so a boundary has a negative cost. Every stem costs more than that. */
const COST = { bareStem: 2, rareStem: 14.5, minStem: 8, compoundBoundary: -3, maxPrefix: 6, minSuffix: 1 };
/** A frequently used set is copied into one trie, which is faster to search than an epsilon edge for each paradigm. */
const MERGED_SET = { minUseCount: 8, maxAffixCount: 200, maxTotalCount: 300_000 };
const MAX_MORPH_COUNT = 4_000_000;

/** Estimates the cost of a stem where no frequencies are known: short words are frequent. */
export function estimateCostByLength(text: string): number {
  return Math.min(COST.rareStem, Math.max(COST.minStem, 5 + 1.2 * text.length));
}

class GrammarBuilder {
  readonly lexicons = new Map<string, Morph[]>();
  private readonly dictionary: Dictionary;
  private readonly frequencies: Frequencies;
  private readonly suffixSets = new Map<string, SuffixSet>();
  private readonly paradigmMorphs = new Map<string, Morph[]>();
  /** The flags that let a form be followed by another part of a compound. */
  private readonly compoundFlags: string[];
  private readonly maxSuffixCount: number;
  private readonly getStrippingPrefixes: (paradigm: Paradigm) => Affix[] = memoizeByObject(({ affixes }: Paradigm) =>
    affixes.filter((affix) => this.getPlainPrefix(affix) === undefined),
  );
  private morphCount = 0;

  constructor(dictionary: Dictionary, frequencies: Frequencies) {
    const { flags, compoundRules } = dictionary.speller.tables.affixes;
    const ruleFlags = compoundRules.flat().map(([flag]) => flag);
    this.dictionary = dictionary;
    this.frequencies = frequencies;
    this.compoundFlags = [
      ...new Set([flags.COMPOUNDFLAG, flags.COMPOUNDBEGIN, flags.COMPOUNDMIDDLE, ...ruleFlags]),
    ].flatMap((flag) => flag || []);
    this.maxSuffixCount = frequencies.suffixCounts.values().reduce((a, b) => Math.max(a, b), 0);
  }

  addStem(stem: Stem): void {
    const { prefixes, speller } = this.dictionary;
    const { words, stemProbabilities } = this.frequencies;
    const probability = stemProbabilities.getCount(stem);
    const unlistedCost = words.size > 0 ? COST.rareStem : estimateCostByLength(stem.text);
    const cost = probability > 0 ? Math.max(COST.minStem, 6 - 0.45 * Math.log(probability)) : unlistedCost;
    const isBare = !hasFlag(stem.flags, speller.tables.affixes.flags.NEEDAFFIX);
    this.addMorphs(STEMS, this.createMorphs(stem, 0, cost, isBare ? COST.bareStem : undefined, 'inner'));
    for (const paradigm of prefixes.findParadigms(stem)) {
      const { stripLength } = paradigm;
      for (const affix of this.getStrippingPrefixes(paradigm)) {
        const prefixed = { text: affix.append + stem.text.slice(stripLength), flags: stem.flags + affix.continuation };
        if (!/^\p{L}/u.test(prefixed.text)) continue;
        this.addMorphs('root', this.createMorphs(prefixed, 0, cost + COST.maxPrefix / 2, COST.bareStem, 'inner'));
      }
    }
  }

  /** Lets each prefix that strips nothing precede every stem. */
  addPrefixes(): void {
    const { prefixes } = this.dictionary.speller.tables.affixes;
    const texts = new Set(prefixes.flatMap(([, strip, append]) => this.getPlainPrefix({ strip, append }) || []));
    const morphs = Array.from(texts, (text) => {
      const probability = this.frequencies.prefixProbabilities.getCount(text);
      const elisionCost = text.endsWith("'") ? COST.maxPrefix / 2 : COST.maxPrefix;
      return { text, next: STEMS, cost: Math.min(elisionCost, Math.max(1, -Math.log(probability) - 3)) };
    });
    this.addMorphs('root', [{ text: '', next: STEMS, cost: 0 }, ...morphs]);
  }

  addSuffixSets(): void {
    let mergedCount = 0;
    // Inner paradigms add the outer sets, which this iteration then reaches.
    for (const { name, paradigms, isOuter, useCount } of this.suffixSets.values()) {
      const affixCount = paradigms.reduce((sum, { affixes }) => sum + affixes.length, 0);
      const isMerged =
        useCount >= MERGED_SET.minUseCount &&
        affixCount <= MERGED_SET.maxAffixCount &&
        mergedCount < MERGED_SET.maxTotalCount;
      for (const paradigm of paradigms) {
        const next = `${isOuter ? 'outer' : 'inner'} ${paradigm.id}`;
        const morphs = this.paradigmMorphs.get(next) ?? this.createSuffixMorphs(paradigm, isOuter);
        this.paradigmMorphs.set(next, morphs);
        if (isMerged) mergedCount += morphs.length;
        else if (!this.lexicons.has(next)) this.addMorphs(next, morphs);
        this.addMorphs(name, isMerged ? morphs : [{ text: '', next, cost: 0 }]);
      }
    }
  }

  /** Returns the folded text that a prefix adds, or undefined if it also removes some. */
  private getPlainPrefix({ strip, append }: Pick<Affix, 'strip' | 'append'>): string | undefined {
    const [removed, added] = [this.dictionary.foldText(strip), this.dictionary.foldText(append)];
    return added.endsWith(removed) ? added.slice(0, added.length - removed.length) : undefined;
  }

  private createSuffixMorphs({ affixes, sample, stripLength }: Paradigm, isOuter: boolean): Morph[] {
    const base = sample.slice(0, sample.length - stripLength);
    return affixes.flatMap(({ append, continuation }) => {
      const rarity = Math.log((this.maxSuffixCount + 1) / (this.frequencies.suffixCounts.getCount(append) + 1));
      const cost = COST.minSuffix + (this.maxSuffixCount > 0 ? 0.6 * rarity : 0.5 * append.length);
      const form = { text: base + append, flags: continuation };
      return this.createMorphs(form, base.length, cost, 0, isOuter ? undefined : 'outer');
    });
  }

  /** Returns the morphs for `form` from offset `start`: to the word's end, to a further stem, and to its suffixes. */
  private createMorphs(form: Stem, start: number, cost: number, endCost?: number, level?: 'inner' | 'outer'): Morph[] {
    const { foldText, suffixes, speller } = this.dictionary;
    const text = foldText(form.text.slice(start));
    const morphs: Morph[] = endCost === undefined ? [] : [{ text, next: null, cost: cost + endCost }];
    const isLinkingSuffix = start > 0 && hasFlag(form.flags, speller.tables.affixes.flags.COMPOUNDPERMITFLAG);
    if (isLinkingSuffix || this.compoundFlags.some((flag) => form.flags.includes(flag))) {
      morphs.push({ text, next: STEMS, cost: cost + COST.compoundBoundary, mark: 'compound' });
    }
    const paradigmsByStrip = new Map<number, Paradigm[]>();
    for (const paradigm of level ? suffixes.findParadigms(form) : []) {
      appendToGroup(paradigmsByStrip, paradigm.stripLength, paradigm);
    }
    for (const [stripLength, paradigms] of paradigmsByStrip) {
      const end = form.text.length - stripLength;
      if (end < start) continue;
      const key = `${level} set ${paradigms.map(({ id }) => id)}`;
      const set = this.suffixSets.get(key) ?? { name: key, paradigms, isOuter: level === 'outer', useCount: 0 };
      set.useCount++;
      this.suffixSets.set(key, set);
      morphs.push({ text: stripLength > 0 ? foldText(form.text.slice(start, end)) : text, next: set.name, cost });
    }
    return morphs;
  }

  private addMorphs(name: string, morphs: Morph[]): void {
    this.morphCount += morphs.length;
    if (this.morphCount > MAX_MORPH_COUNT) throw new DictionaryError('tooComplex');
    for (const morph of morphs) appendToGroup(this.lexicons, name, morph);
  }
}

export function buildCandidateGrammar(dictionary: Dictionary, frequencies: Frequencies): Grammar {
  const builder = new GrammarBuilder(dictionary, frequencies);
  for (const stem of dictionary.stems) builder.addStem(stem);
  builder.addPrefixes();
  builder.addSuffixSets();
  return { lexicons: builder.lexicons, openClasses: [] };
}

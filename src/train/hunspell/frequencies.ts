// Finds the frequent forms of a dictionary. The frequency lists are hashed, so forms are probed within a fixed budget.
import type { Stem } from '../../engine/lexicon/hunspell/stem-table.ts';
import { ABSENT, findChild, getValue } from '../../model/ngram-table.ts';
import { FOREIGN_COST_STEP, type ForeignTables } from '../../model/tables.ts';
import { hashText } from '../../text/hash.ts';
import { Counter } from '../counter.ts';
import type { ListedWord } from '../lexicon/automaton-builder.ts';
import type { Dictionary } from './dictionary.ts';

/** Returns the probability of a folded word in running text, or 0. */
export type FrequencySource = (key: string) => number;

export interface Frequencies {
  words: Map<string, ListedWord>;
  /** The total probability of each stem's frequent forms. */
  stemProbabilities: Counter<Stem>;
  /** The number of frequent forms with each suffix. */
  suffixCounts: Counter;
  /** The total probability of the frequent forms with each prefix. */
  prefixProbabilities: Counter;
}

const MAX_PROBE_COUNT = 8_000_000;
const DETECTION = { maxStemLength: 7, sampleSize: 10_000, minLead: 1.5, minMatchCount: 150 };
/** Codes that share a frequency list with another. */
const LIST_CODES: Record<string, string> = { no: 'nb', fil: 'tl' };

export function createFrequencySource(
  { languages, wordCosts }: ForeignTables,
  code: string,
): FrequencySource | undefined {
  const index = languages.findIndex((language) => language.code === code || language.code === LIST_CODES[code]);
  if (index < 0) return undefined;
  return (key: string): number => {
    const node = findChild(wordCosts, index, hashText(key));
    return node === ABSENT ? 0 : Math.exp(-getValue(wordCosts, node) * FOREIGN_COST_STEP);
  };
}

/** Returns the code of the frequency list that clearly has the most of the dictionary's stems. */
export function detectLanguageCode({ stems }: Dictionary, { languages, wordCosts }: ForeignTables): string | undefined {
  const short = stems.filter(({ text }) => text.length <= DETECTION.maxStemLength && text === text.toLowerCase());
  const stride = Math.ceil(short.length / DETECTION.sampleSize);
  const hashes = short.filter((_, index) => index % stride === 0).map(({ text }) => hashText(text));
  const [best, second] = languages
    .map(({ code }, index) => ({
      code,
      count: hashes.filter((hash) => findChild(wordCosts, index, hash) !== ABSENT).length,
    }))
    .sort((a, b) => b.count - a.count);
  return best?.count >= Math.max(DETECTION.minMatchCount, DETECTION.minLead * second?.count) ? best.code : undefined;
}

export function findFrequentForms(dictionary: Dictionary, getProbability: FrequencySource | undefined): Frequencies {
  const { speller, stems, prefixes, suffixes, foldText, convertOutput } = dictionary;
  const frequencies: Frequencies = {
    words: new Map(),
    stemProbabilities: new Counter(),
    suffixCounts: new Counter(),
    prefixProbabilities: new Counter(),
  };
  let probeCount = 0;

  /** Records `form` if it is frequent and accepted, and returns its probability. */
  function probeForm(form: string, stem: Stem): number {
    probeCount++;
    const key = foldText(form);
    const probability = getProbability?.(key) ?? 0;
    if (probability === 0) return 0;
    const flags =
      frequencies.words.get(key)?.flags ??
      speller.computeWordFlags([key, speller.capitaliseWord(key), convertOutput(form)]);
    if (flags === 0) return 0;
    frequencies.words.set(key, { text: key, cost: -Math.log(probability), flags });
    frequencies.stemProbabilities.add(stem, probability);
    return probability;
  }

  function probePrefixes(form: Stem, stem: Stem): void {
    for (const { stripLength, affixes } of prefixes.findParadigms(form)) {
      for (const { append } of affixes) {
        const text = append + form.text.slice(stripLength);
        const probability = probeForm(text, stem);
        frequencies.prefixProbabilities.add(foldText(append), probability);
        if (probability > 0 && form === stem) probeSuffixes({ text, flags: stem.flags }, stem, false);
      }
    }
  }

  /** With `isExtended`, a frequent form is probed with a further affix. */
  function probeSuffixes(form: Stem, stem: Stem, isExtended: boolean): void {
    for (const { stripLength, affixes } of suffixes.findParadigms(form)) {
      const base = form.text.slice(0, form.text.length - stripLength);
      for (const { append, continuation } of affixes) {
        if (probeForm(base + append, stem) === 0) continue;
        frequencies.suffixCounts.add(append);
        if (!isExtended) continue;
        probeSuffixes({ text: base + append, flags: continuation }, stem, false);
        probePrefixes({ text: base + append, flags: stem.flags + continuation }, stem);
      }
    }
  }

  if (!getProbability) return frequencies;
  const ranked = stems
    .map((stem) => ({ stem, probability: probeForm(stem.text, stem) }))
    .sort((a, b) => b.probability - a.probability || a.stem.text.length - b.stem.text.length);
  for (const { stem } of ranked) {
    if (probeCount > MAX_PROBE_COUNT) break;
    probeSuffixes(stem, stem, true);
    probePrefixes(stem, stem);
  }
  return frequencies;
}

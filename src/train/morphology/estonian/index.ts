import { collectTrainingWords, estimateCosts, updateCosts } from '../estimate.ts';
import type { GrammarSources, OpenClass } from '../grammar.ts';
import { type AnnotatedGrammar, type AnnotatedMorph, LexiconBuilder } from '../lexicon-builder.ts';
import { inferEntriesByAnalogy } from './headwords.ts';
import { buildParadigmTables } from './paradigm-tables.ts';
import { defineCliticLexicon, type Entry, Paradigms } from './paradigms.ts';

const WORD = /^[a-zõäöüšž]{2,}$/;
const CASES = ['', 'sse', 's', 'st', 'le', 'l', 'lt', 'ks', 'ni', 'na', 'ta', 'ga'];
/** A morph with one of these roles is kept only with this expected count. */
const MIN_COUNT_BY_ROLE: Record<string, number> = { 'listed compound': 0.5, 'rare head': 0.3, 'rare modifier': 0.3 };

/**
 * A word is a stem with an ending of its paradigm, or modifiers followed by a head. Modifiers and heads have their
 * own costs, so a compound is only as probable as its parts are in those positions.
 */
export function buildEstonianGrammar({ table, counts }: GrammarSources): AnnotatedGrammar {
  const builder = new LexiconBuilder();
  const paradigms = new Paradigms(builder, table);
  const headwords = table('lexicon/et/ekilex-headwords.tsv');
  const entries = [...paradigms.entries, ...inferEntriesByAnalogy(headwords, paradigms.entries)];
  for (const lexicon of ['root', 'head'])
    builder.addMorph(lexicon, { text: '', next: 'modifier', role: lexicon, prior: 5000 });
  for (const entry of entries) addEntry(builder, paradigms, entry);
  addBoundModifiers(builder, entries);
  const readWords = (file: string): string[] => table(`lexicon/et/${file}.tsv`).map(([word]) => word);
  const words = collectTrainingWords(counts, WORD, [
    [readWords('elle-frequency'), 0.7],
    [readWords('unilex'), 0.5],
    [readWords('subtitles-50k'), 0.5],
    // Upper-case entries are mostly names and duplicates.
    [readWords('tesseract').filter((word) => word !== word.toUpperCase()), 0.3],
  ]);
  estimateCosts(builder, words, 4);
  // A short part matches by chance, also in typos. It needs a higher count, and the shortest need a dictionary entry.
  for (const morph of ['modifier', 'head'].flatMap((lexicon) => builder.lexicons.get(lexicon) ?? [])) {
    if (morph.role in MIN_COUNT_BY_ROLE && (morph.lemma ?? morph.text).length < 4) morph.count = 0;
  }
  countListedCompounds(builder, entries);
  builder.retainMorphs(
    ({ count, role, text, lemma }) => count >= (MIN_COUNT_BY_ROLE[role] ?? 0) * ((lemma ?? text).length > 4 ? 1 : 10),
  );
  const openClasses = buildOpenClasses(builder);
  updateCosts(builder);
  return {
    lexicons: builder.getReachableLexicons(openClasses.map(({ endings }) => endings)),
    openClasses,
    paradigms: buildParadigmTables(paradigms, paradigms.entries),
  };
}

function addEntry(builder: LexiconBuilder, paradigms: Paradigms, entry: Entry): void {
  const { lemma, pos, stem, paradigm, rarity, parts } = entry;
  const morph = paradigms.createStemMorph(entry);
  const isSimplex = parts.length === 1;
  builder.addMorph('root', { ...morph, role: isSimplex || rarity < 12 ? `${pos} stem ${rarity}` : 'listed compound' });
  if (!isSimplex && rarity > 8) return;
  const isRegularPart = isSimplex && rarity < 11 && lemma.length > 3;
  if (['NOUN', 'ADJ', 'VERB', 'NUM', 'ADV'].includes(pos) && lemma.length > 2) {
    builder.addMorph('head', {
      ...paradigms.createStemMorph(entry, 'head'),
      role: isRegularPart && pos !== 'ADV' ? `${pos} head ${rarity}` : 'rare head',
    });
  }
  if (pos === 'VERB') return;
  for (const { text, form } of paradigms.getEndings(paradigm)) {
    const modifier = stem + text;
    if (!/^(Card\.)?(Sg\.Nom|Sg\.Gen|Pl\.Gen|-)$/.test(form) || modifier.length < 3) continue;
    const isProductive = isRegularPart && pos === 'NOUN' && form === 'Sg.Gen';
    addModifier(builder, modifier, isProductive ? `modifier ${rarity}` : 'rare modifier');
  }
  // Words in -ne shorten: naine, nais|laulja.
  if (/..ne$/.test(lemma)) addModifier(builder, lemma.replace(/ne$/, 's'), 'rare modifier');
}

function addModifier(builder: LexiconBuilder, text: string, role: string): void {
  builder.addMorph('modifier', { text, next: 'head', role, mark: 'compound' });
}

/** Adds the modifiers that are not word forms, such as eel- and bio-, from the dictionaries' compounds. */
function addBoundModifiers(builder: LexiconBuilder, entries: Entry[]): void {
  const known = new Set(builder.lexicons.get('modifier')?.map(({ text }) => text));
  for (const [text, compoundCount] of countModifiers(entries)) {
    if (compoundCount >= (text.length > 4 ? 3 : 12) && text.length > 2 && !known.has(text))
      addModifier(builder, text, 'bound modifier');
  }
}

function countModifiers(entries: Entry[]): Map<string, number> {
  const partCounts = new Map<string, number>();
  for (const part of entries.flatMap(({ parts }) => parts.slice(0, -1)))
    partCounts.set(part, (partCounts.get(part) ?? 0) + 1);
  return partCounts;
}

/** Adds the parts of listed compounds to the counts: they are the best evidence of which parts are productive. */
function countListedCompounds(builder: LexiconBuilder, entries: Entry[]): void {
  const partCounts = countModifiers(entries);
  for (const { parts, pos } of entries) {
    const key = `${pos} ${parts[parts.length - 1]}`;
    if (parts.length > 1) partCounts.set(key, (partCounts.get(key) ?? 0) + 1);
  }
  const addCounts = (lexicon: string, getKey: (morph: AnnotatedMorph) => string): void => {
    for (const morph of builder.lexicons.get(lexicon) ?? []) {
      morph.count += partCounts.get(getKey(morph)) ?? 0;
      partCounts.delete(getKey(morph));
    }
  };
  addCounts('modifier', ({ text }) => text);
  addCounts('head', ({ pos, lemma }) => `${pos} ${lemma}`);
}

/** An unknown word takes the case endings directly after a vowel, and with i or e after a consonant. */
function buildOpenClasses(builder: LexiconBuilder): OpenClass[] {
  const defineEndings = (vowel: string, plural: string, partitives: string[]): string =>
    builder.defineLexicon(`open ${vowel} ${plural}`, () =>
      [...CASES.flatMap((ending) => [vowel + ending, vowel + plural + ending]), `${vowel}d`, ...partitives].map(
        (text) => ({
          text,
          next: defineCliticLexicon(builder, text),
          role: 'open',
          prior: text.startsWith(vowel + plural) ? 0.1 : 1,
        }),
      ),
    );
  return [
    { pattern: '[aeiouyõäöü]$', change: ['', ''], endings: defineEndings('', 'de', ['t', 'sid']) },
    { pattern: '[^aeiouõäöü]$', change: ['', ''], endings: defineEndings('i', 'te', ['it', 'e', 'eid']) },
    { pattern: '[^aeiouõäöü]$', change: ['', ''], endings: defineEndings('i', 'de', []) },
    { pattern: 's$', change: ['', ''], endings: defineEndings('e', 'te', ['t']) },
    { pattern: 'ne$', change: ['ne', 's'], endings: defineEndings('e', 'te', ['t', 'i']) },
  ];
}

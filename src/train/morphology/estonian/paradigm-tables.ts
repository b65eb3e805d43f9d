// Compiles the paradigms into the tables that correct a wrong stem grade or a wrong suffix.
import { FIRST_PARADIGM_CODE, NO_FORM, type ParadigmTables } from '../../../model/paradigm-tables.ts';
import { buildStringIndex, type IndexEntry } from '../../../model/string-index.ts';
import type { Ending, Entry, Paradigms } from './paradigms.ts';

/** A grammatical form, and the space-separated suffixes that writers mark it with. 0 is the empty suffix. */
type Cell = [form: string, markers: string];

// biome-ignore format: a table
const CASE_MARKERS = {
  Ill: 'sse', Ine: 's', Ela: 'st', All: 'le', Ade: 'l', Abl: 'lt', Tra: 'ks', Trm: 'ni', Ess: 'na', Abe: 'ta', Com: 'ga',
};
// biome-ignore format: a table
const CELLS: Cell[] = [
  ['Sg.Nom', '0'], ['Sg.Gen', '0'], ['Sg.Par', '0 t d'], ['Pl.Nom', 'd'], ['Pl.Gen', 'de te'], ['Pl.Par', 'sid id sit it i'],
  ...Object.entries(CASE_MARKERS).flatMap(([name, marker]): Cell[] => [
    [`Sg.${name}`, marker],
    [`Pl.${name}`, `de${marker} te${marker} i${marker}`],
  ]),
  ['Pers.Prs.Ind.Sg1.Aff', 'n'], ['Pers.Prs.Ind.Sg2.Aff', 'd'], ['Pers.Prs.Ind.Sg3.Aff', 'b'],
  ['Pers.Prs.Ind.Pl1.Aff', 'me'], ['Pers.Prs.Ind.Pl2.Aff', 'te'], ['Pers.Prs.Ind.Pl3.Aff', 'vad'], ['Pers.Prs.Ind.Neg', '0'],
  ['Pers.Prt.Ind.Sg1.Aff', 'sin isin in'], ['Pers.Prt.Ind.Sg3.Aff', 's is si'], ['Pers.Prt.Ind.Pl1.Aff', 'sime isime'],
  ['Pers.Prt.Ind.Pl2.Aff', 'site isite'], ['Pers.Prt.Ind.Pl3.Aff', 'sid isid sivad isivad'],
  ['Pers.Prs.Cond', 'ks'], ['Pers.Prs.Cond.Sg1.Aff', 'ksin'], ['Pers.Prs.Cond.Pl1.Aff', 'ksime'],
  ['Pers.Prs.Cond.Pl2.Aff', 'ksite'], ['Pers.Prs.Cond.Pl3.Aff', 'ksid ksivad'],
  ['Pers.Sup.Ill', 'ma'], ['Pers.Sup.Ine', 'mas'], ['Pers.Sup.Ela', 'mast'], ['Pers.Sup.Abe', 'mata'],
  ['Inf', 'da ta'], ['Ger', 'des tes'], ['Pers.Prt.Prc', 'nud'], ['Pers.Prs.Prc', 'v'], ['Pers.Prs.Quot', 'vat'],
  ['Pers.Prs.Imprt.Pl2', 'ge ke'], ['Impers.Prs.Ind.Aff', 'takse dakse kse'], ['Impers.Prt.Ind.Aff', 'ti di'],
  ['Impers.Prt.Prc', 'tud dud'], ['Impers.Prs.Prc', 'tav dav'],
];
/** The forms that show a stem's variants, each with its own suffix. */
// biome-ignore format: a table
const STEM_FORMS: Record<string, RegExp> = {
  'Sg.Nom': /$/, 'Sg.Gen': /$/, 'Sg.Par': /(?<=[aeiousnlr])t$|$/, 'Pl.Gen': /[dt]?e$/,
  'Pers.Sup.Ill': /ma$/, 'Pers.Prs.Ind.Neg': /$/, Inf: /[dt]?a$/, 'Impers.Prt.Prc': /[dt]ud$/, 'Pers.Prs.Prc': /v$/,
};
/** The usual stem vowel of a loan, which writers put after any consonant. */
const DEFAULT_STEM_VOWEL = 'i';
const MAX_RARITY = 10;

function encodeParadigm(endings: Ending[]): string {
  const getTexts = (form: string): string[] =>
    endings.filter((ending) => ending.form.replace('Card.', '') === form).map(({ text }) => text);
  const variants = Object.entries(STEM_FORMS).flatMap(([form, suffix]) =>
    getTexts(form).map((text) => text.replace(suffix, '')),
  );
  // A stem that ends in a consonant takes the vowel of any other variant.
  const vowels = new Set([DEFAULT_STEM_VOWEL, ...variants.flatMap((variant) => variant.match(/[aeiu]$/) ?? [])]);
  const extended = variants
    .filter((variant) => !/[aeiouõäöü]$/.test(variant))
    .flatMap((variant) => Array.from(vowels, (vowel) => variant + vowel));
  const fields = [[...new Set([...variants, ...extended])], ...CELLS.map(([form]) => getTexts(form))];
  return fields
    .slice(0, fields.findLastIndex((texts) => texts.length > 0) + 1)
    .map((texts) => (texts.length > 0 ? texts.join(',') : NO_FORM))
    .join('|');
}

/** A compound is left out, because it inflects like its last part. */
export function buildParadigmTables(paradigms: Paradigms, entries: readonly Entry[]): ParadigmTables {
  const codes = new Map<string, string>();
  const stems = new Map<string, IndexEntry>();
  for (const { stem, paradigm, rarity, parts } of entries.toSorted((a, b) => b.rarity - a.rarity)) {
    const endings = paradigms.getEndings(paradigm);
    if (rarity > MAX_RARITY || parts.length > 1 || stem === '' || endings.length < 2) continue;
    const code = codes.getOrInsert(paradigm, String.fromCharCode(FIRST_PARADIGM_CODE + codes.size));
    stems.set(stem + code, [stem, code, rarity]);
  }
  return {
    stems: buildStringIndex([...stems.values()]),
    markers: CELLS.map(([, markers]) => markers.split(' ').map((marker) => marker.replace('0', ''))),
    paradigms: Array.from(codes.keys(), (paradigm) => encodeParadigm(paradigms.getEndings(paradigm))),
  };
}

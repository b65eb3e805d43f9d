import type { GrammarSources } from '../grammar.ts';

/** The surface form of an analysed word, segmented around its root. */
export interface Seed {
  prefix: string;
  root: string;
  /** `verb`, `other`, or a noun's pair of classes, such as `noun7` for isi-/izi-. */
  kind: string;
  suffix: string;
}

const NOUN_KINDS: Record<string, string> = {
  1: 'noun1',
  2: 'noun1',
  3: 'noun1',
  4: 'noun1',
  5: 'noun5',
  6: 'noun5',
  7: 'noun7',
  8: 'noun7',
  9: 'noun9',
  10: 'noun9',
  11: 'noun5',
  14: 'noun14',
};
const OTHER_ROOT = /^(AdjStem|RelStem|Adv|PronStem|QuantStem|EnumStem|Dem|Conj|ar|adv|pr|qr|d)\d*$/;

/** Reads the analysed words of `files`, whose last column is a sequence of `morph[Tag]` or `morph<tag>`. */
export function readSeeds(table: GrammarSources['table'], files: string[]): Seed[] {
  return files.flatMap((file) =>
    table(file).flatMap((row) => segmentWord(row[0].toLowerCase(), row.at(-1) ?? '') ?? []),
  );
}

function segmentWord(word: string, analysis: string): Seed | undefined {
  const morphs = [...analysis.split(',')[0].matchAll(/(\p{L}+)[[<](\w+)/gu)];
  const rootIndex = morphs.findLastIndex(([, , tag]) => /^(VRoot|vr|NStem|nr)$/.test(tag) || OTHER_ROOT.test(tag));
  if (rootIndex < 0 || !/^[a-z]+$/.test(word)) return undefined;
  const [, canonical, tag] = morphs[rootIndex];
  const nounClass = /^(?:BPre|NPrePre|n)(\d+)$/.exec(morphs[rootIndex - 1]?.[2] ?? '')?.[1] ?? '';
  const kind = /^(VRoot|vr)$/.test(tag) ? 'verb' : OTHER_ROOT.test(tag) ? 'other' : (NOUN_KINDS[nounClass] ?? 'noun1a');
  // Analyses give canonical morphs: after a nasal, ph is spelt p. A word with any other sound change is skipped.
  const spellings = [canonical.toLowerCase(), canonical.toLowerCase().replace(/^([ptkcqx])h/, '$1')];
  for (const spelling of spellings) {
    const body = kind === 'verb' ? spelling : spelling.replace(/[aeiou]$/, '');
    const start = word.lastIndexOf(body);
    if (start < 0 || body.length < (kind === 'verb' ? 2 : 1)) continue;
    const nasal = kind === 'noun9' && /[mn]/.test(word[start - 1] ?? '') ? 1 : 0;
    const prefix = word.slice(0, start - nasal);
    const suffix = word.slice(start + body.length);
    if (!/^([aeiouw].*)?$/.test(suffix) || !/[aeiou]$/.test(word)) continue;
    return { prefix, root: word.slice(start - nasal, start) + spelling, kind, suffix };
  }
  return undefined;
}

/** Concords that both languages have, and the markers of tense and mood that stand between subject and object. */
const SUBJECTS = 'u si ni ba i li a zi lu bu ku e wa sa na ya la za lwa kwa';
const OBJECTS = 'ku si ni m ba wu yi li wa zi lu bu';
const MARKERS = 'ya zo zoku yo nga nge sa ka';
const INITIAL_PREFIXES = 'a be se ma o e';

/**
 * Generates verb prefixes by rule, since the analysed words are mostly official prose with few first and second
 * persons. `firstPersonConcord` is ngi or ndi.
 */
export function generateConcordSeeds(firstPersonConcord: string): Seed[] {
  const subjects = [firstPersonConcord, firstPersonConcord.replace('i', 'a'), ...SUBJECTS.split(' ')];
  const objects = ['', firstPersonConcord, ...OBJECTS.split(' ')];
  const starts = [
    ...subjects.flatMap((subject) => ['', ...MARKERS.split(' ')].map((marker) => subject + marker)),
    ...INITIAL_PREFIXES.split(' ').map((initialPrefix) => initialPrefix + firstPersonConcord),
    'uku',
  ];
  const prefixes = starts.flatMap((start) => objects.map((object) => start + object));
  return prefixes.map((prefix) => ({ prefix, root: '', kind: 'verb', suffix: '' }));
}

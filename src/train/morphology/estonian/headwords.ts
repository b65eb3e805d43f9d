import type { Entry } from './paradigms.ts';

const EKILEX_POS: Record<string, string> = {
  s: 'NOUN',
  adj: 'ADJ',
  v: 'VERB',
  prop: 'PROPN',
  adv: 'ADV',
  interj: 'INTJ',
};
const MAX_ANALOGY_SUFFIX_LENGTH = 12;

/** Returns the Ekilex headwords that `entries` lack, each with the majority paradigm of its longest known suffix. */
export function inferEntriesByAnalogy(headwords: string[][], entries: Entry[]): Entry[] {
  const known = new Map(entries.map((entry) => [`${entry.pos} ${entry.lemma}`, entry]));
  const byEnding = new Map<string, Entry[]>();
  for (const entry of entries) {
    for (const key of listSuffixKeys(entry.lemma, entry.pos)) {
      const group = byEnding.get(key);
      if (group) group.push(entry);
      else byEnding.set(key, [entry]);
    }
  }
  const inferred: Entry[] = [];
  for (const [lemma, , , classes] of headwords) {
    const pos = EKILEX_POS[classes?.split(',')[0]];
    if (!pos || !/^[a-zõäöüšž]{3,}$/.test(lemma) || known.has(`${pos} ${lemma}`)) continue;
    const splitOffset = [...lemma].findIndex(
      (_, offset) => offset > 1 && offset < lemma.length - 2 && known.has(`${pos} ${lemma.slice(offset)}`),
    );
    // A short final part matches by chance as often as it marks a compound.
    const head =
      splitOffset > 0 && lemma.length - splitOffset > 3 ? known.get(`${pos} ${lemma.slice(splitOffset)}`) : undefined;
    const exemplar = head ?? findMajorityEntry(lemma, listSuffixKeys(lemma, pos), byEnding);
    if (!exemplar) continue;
    const stem = lemma.slice(0, lemma.length - exemplar.lemma.length + exemplar.stem.length);
    const parts = head ? [lemma.slice(0, splitOffset), ...head.parts] : [lemma];
    inferred.push({ lemma, pos, stem, paradigm: exemplar.paradigm, rarity: 12, parts });
  }
  return inferred;
}

/** Returns the keys of the suffixes of `lemma`, longest first. */
function listSuffixKeys(lemma: string, pos: string): string[] {
  const maxLength = Math.min(lemma.length, MAX_ANALOGY_SUFFIX_LENGTH);
  return Array.from({ length: maxLength }, (_, index) => `${pos} ${lemma.slice(index - maxLength)}`);
}

function findMajorityEntry(lemma: string, keys: string[], byEnding: Map<string, Entry[]>): Entry | undefined {
  for (const key of keys) {
    const votes = new Map<string, number>();
    let best: Entry | undefined;
    for (const entry of byEnding.get(key) ?? []) {
      if (!entry.lemma.startsWith(entry.stem) || !lemma.endsWith(entry.lemma.slice(entry.stem.length))) continue;
      const count = (votes.get(entry.paradigm) ?? 0) + 1;
      votes.set(entry.paradigm, count);
      if (!best || count > (votes.get(best.paradigm) ?? 0)) best = entry;
    }
    if (best) return best;
  }
  return undefined;
}

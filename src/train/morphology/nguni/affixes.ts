import type { LexiconBuilder, MorphSpec } from '../lexicon-builder.ts';
import type { Seed } from './seeds.ts';

/** Applicative, causative, neuter, reciprocal and intensive; the passive -w- comes last. */
const EXTENSIONS = ['el', 'is', 'ek', 'an', 'isis', 'elel', 'akal', 'ez'];
const VERB_ENDINGS = ['a', 'e', 'i', 'ile', 'anga', 'eni', 'ani'];
const CLITICS = ['yo', 'ni', 'phi', 'ke', 'nje', 'nini'];
/** A noun's last vowel, and what replaces it in the locative, diminutive and augmentative. */
const NOUN_ENDINGS: Record<string, string[]> = {
  a: ['a', 'eni', 'ana', 'akazi', 'aneni'],
  e: ['e', 'eni', 'ana', 'ekazi', 'aneni'],
  i: ['i', 'ini', 'ana', 'ikazi', 'ikazini', 'aneni'],
  o: ['o', 'weni', 'eni', 'wana', 'okazi', 'waneni'],
  u: ['u', 'wini', 'ini', 'wana', 'ukazi', 'waneni'],
};

/** Roots that start with a vowel follow different prefixes (ukw-enza, uku-hamba), so they have their own lexicon. */
export function getRootLexicon(kind: string, root: string): string {
  return /^[aeiou]/.test(root) ? `${kind} vowel` : kind;
}

/** Returns the morph of a root, without a noun's last vowel, which continues to its endings. */
export function createRootMorph(builder: LexiconBuilder, kind: string, root: string): Omit<MorphSpec, 'role'> {
  if (kind === 'verb')
    return { text: root, next: defineVerbSuffixes(builder, root.endsWith('w') ? 'w' : ''), lemma: root, pos: kind };
  const vowel = root.slice(-1);
  const next = builder.defineLexicon(`${kind === 'other' ? kind : 'noun'} -${vowel}`, () =>
    (NOUN_ENDINGS[vowel] ?? []).flatMap((text, rank) => [
      { text, next: null, role: `noun ending ${rank}`, prior: rank === 0 ? 20 : 1 },
      ...(rank === 0
        ? CLITICS.map((clitic) => ({ text: text + clitic, next: null, role: `noun ${clitic}`, prior: 0.05 }))
        : []),
    ]),
  );
  return { text: root.slice(0, -1), next, lemma: root, pos: kind };
}

function defineVerbSuffixes(builder: LexiconBuilder, previousSuffix: string): string {
  return builder.defineLexicon(`verb -${previousSuffix}`, function* (): Iterable<MorphSpec> {
    for (const text of previousSuffix === 'w' ? [] : [...EXTENSIONS, 'w', 'iw']) {
      yield { text, next: defineVerbSuffixes(builder, text === 'iw' ? 'w' : text), role: `extension ${text}` };
    }
    // The perfect of -an- is -ene.
    for (const ending of previousSuffix === 'w' ? VERB_ENDINGS : [...VERB_ENDINGS, 'ene']) {
      yield { text: ending, next: null, role: `ending ${ending}`, prior: 3 };
      for (const clitic of CLITICS) yield { text: ending + clitic, next: null, role: `verb ${clitic}`, prior: 0.1 };
    }
  });
}

function splitSyllables(prefix: string): string[] {
  return prefix.match(/[^aeiou]*[aeiou]|[^aeiou]+$/g) ?? [];
}

/** Returns whether `text`, followed by a root from the lexicon `roots` if given, may follow the syllable `last`. */
function isPronounceable(last: string, text: string, roots: string): boolean {
  // Adjacent vowels occur only as one long vowel (iinkomo); otherwise they coalesce or take a hyphen.
  if (last && /^[aeiou]/.test(text) && !last.endsWith(text)) return false;
  if (!roots || !text) return true;
  return roots.endsWith(' vowel') ? /[^aeiou]$/.test(text) : /[aeioumn]$/.test(text);
}

/**
 * Counts, for each syllable of the seeds' prefixes, the next syllable with the root lexicon that follows it, if
 * any.
 */
function countTransitions(seeds: Seed[]): Map<string, Map<string, number>> {
  const following = new Map<string, Map<string, number>>();
  for (const { prefix, root, kind } of seeds) {
    const chain = prefix ? splitSyllables(prefix) : [''];
    chain.forEach((syllable, index) => {
      const transitionCounts = following.get(chain[index - 1] ?? '') ?? new Map<string, number>();
      const transition = `${syllable}\t${index === chain.length - 1 ? getRootLexicon(kind, root) : ''}`;
      following.set(
        chain[index - 1] ?? '',
        transitionCounts.set(transition, (transitionCounts.get(transition) ?? 0) + 1),
      );
    });
  }
  return following;
}

/**
 * Adds the prefixes as a second-order Markov chain of syllables. Vowels coalesce between prefixes (na + u = no),
 * so syllables are simpler to model than morphemes.
 */
export function addPrefixChain(builder: LexiconBuilder, seeds: Seed[]): void {
  const following = countTransitions(seeds);
  const contextCounts = new Map<string, number>();
  for (const [previous, transitionCounts] of following) {
    for (const transition of previous ? transitionCounts.keys() : [])
      contextCounts.set(transition, (contextCounts.get(transition) ?? 0) + 1);
  }
  // A transition attested after many syllables is allowed after any.
  const general = [...contextCounts].filter(([, contextCount]) => contextCount >= 8).map(([transition]) => transition);
  const definePrefixState = (before: string, last: string): string => {
    const isFrequentContext = (following.get(before)?.get(`${last}\t`) ?? 0) >= 8;
    return builder.defineLexicon(
      last ? `prefix ${isFrequentContext ? before : '*'} ${last}` : 'root',
      function* (): Iterable<MorphSpec> {
        const attested = following.get(last);
        for (const transition of new Set([...(attested?.keys() ?? []), ...(last ? general : [])])) {
          const [text, roots] = transition.split('\t');
          if (!isPronounceable(last, text, roots)) continue;
          const prior = attested?.get(transition) ?? 0.05;
          yield { text, next: roots || definePrefixState(last, text), role: `prefix ${last} ${transition}`, prior };
        }
      },
    );
  };
  definePrefixState('', '');
}

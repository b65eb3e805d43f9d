import { MorphParser } from '../../../text/morph-parser.ts';
import {
  BACKGROUND_CHARACTER_COST,
  collectTrainingWords,
  estimateCosts,
  type TrainingWords,
  updateCosts,
} from '../estimate.ts';
import type { GrammarSources, OpenClass } from '../grammar.ts';
import { induceStems, type StemProposal } from '../induce.ts';
import { type AnnotatedGrammar, type AnnotatedMorph, LexiconBuilder } from '../lexicon-builder.ts';
import { addPrefixChain, createRootMorph, getRootLexicon } from './affixes.ts';
import { generateConcordSeeds, readSeeds, type Seed } from './seeds.ts';

const WORD = /^[a-z]{2,}[aeiou]$/;
interface LanguageSources {
  analysed: string[];
  lists: string[];
  /** The concord of the first person. */
  firstPersonConcord: string;
}

const ZULU: LanguageSources = {
  analysed: ['sadilar2', 'nchlt', 'ukwabelana'].map((source) => `lexicon/zu/${source}-morphology.tsv`),
  lists: ['lexicon/zu/ukwabelana-words.tsv', 'lexicon/zu/nchlt-inlang.tsv'],
  firstPersonConcord: 'ngi',
};
const XHOSA: LanguageSources = {
  analysed: ['sadilar2', 'nchlt'].map((source) => `lexicon/xh/${source}-morphology.tsv`),
  lists: ['lexicon/xh/sadilar-words.tsv', 'lexicon/xh/nchlt-inlang.tsv'],
  firstPersonConcord: 'ndi',
};
/** A prefix morph above this cost is pruned, since it would only slow the search. */
const MAX_PREFIX_COST = 10;

export function buildZuluGrammar(sources: GrammarSources): AnnotatedGrammar {
  return buildNguniGrammar(sources, ZULU, XHOSA.analysed);
}

export function buildXhosaGrammar(sources: GrammarSources): AnnotatedGrammar {
  // Without the GPL source, so that the model can have a less restrictive licence.
  return buildNguniGrammar(
    sources,
    XHOSA,
    ZULU.analysed.filter((file) => !file.includes('ukwabelana')),
  );
}

/** A word is a chain of prefixes, a root, then extensions and an ending. Analysed words seed it; the corpus adds roots. */
function buildNguniGrammar(
  { table, counts }: GrammarSources,
  { analysed, lists, firstPersonConcord }: LanguageSources,
  relatedAnalysed: string[],
): AnnotatedGrammar {
  const builder = new LexiconBuilder();
  const seeds = readSeeds(table, analysed);
  const words = collectTrainingWords(
    counts,
    WORD,
    lists.map((file) => [table(file).map(([word]) => word), 0.4]),
  );
  // The languages are closely related, so each takes the other's roots that its own corpus attests.
  const borrowed = readSeeds(table, relatedAnalysed);
  addPrefixChain(builder, [...seeds, ...borrowed, ...generateConcordSeeds(firstPersonConcord)]);
  addRoots(builder, seeds, 'analysed root');
  addRoots(builder, borrowed, 'borrowed root');
  const isRetained = ({ role, cost, count, text }: AnnotatedMorph): boolean => {
    if (role.startsWith('prefix')) return cost < MAX_PREFIX_COST;
    return !role.endsWith('root') || count >= (text.length < 3 ? 5 : role === 'borrowed root' ? 1.5 : 0);
  };
  const unparsedWords = estimateCosts(builder, words, 3);
  builder.retainMorphs(isRetained);
  addInducedRoots(builder, unparsedWords, words, createPhonotacticPredicate([...seeds, ...borrowed]));
  estimateCosts(builder, words, 4);
  builder.retainMorphs(isRetained);
  const openPrefixes = defineOpenPrefixes(builder, seeds);
  const openClasses = [...'aeiou'].map(
    (vowel): OpenClass => ({
      pattern: `${vowel}$`,
      change: [vowel, ''],
      endings: createRootMorph(builder, 'noun', vowel).next ?? '',
    }),
  );
  updateCosts(builder);
  return {
    lexicons: builder.getReachableLexicons([openPrefixes, ...openClasses.map(({ endings }) => endings)]),
    openClasses,
    openPrefixes,
  };
}

function addRoots(builder: LexiconBuilder, seeds: Seed[], role: string): void {
  for (const { kind, root } of seeds) {
    if (kind !== 'verb' && !/[aeiou]$/.test(root)) continue;
    builder.addMorph(getRootLexicon(kind, root), { ...createRootMorph(builder, kind, root), role });
  }
}

/** Yields each possible start of a root: its lexicon, its offset, and the cost of the prefixes. */
function* findRootStarts(
  parser: MorphParser<AnnotatedMorph>,
  word: string,
  lexicon = 'root',
  offset = 0,
  cost = 0,
): Iterable<[string, number, number]> {
  for (let end = offset; end <= Math.min(offset + 4, word.length - 3); end++) {
    for (const morph of parser.findMorphs(lexicon, word.slice(offset, end))) {
      if (morph.next === null || cost + morph.cost > BACKGROUND_CHARACTER_COST * end + 4) continue;
      if (morph.next.startsWith('prefix')) yield* findRootStarts(parser, word, morph.next, end, cost + morph.cost);
      else yield [morph.next, end, cost + morph.cost];
    }
  }
}

/** The predicate holds for a root whose vowel and consonant clusters each occur in several analysed roots. */
function createPhonotacticPredicate(seeds: Seed[]): (root: string) => boolean {
  const splitClusters = (root: string): string[] => root.match(/[aeiou]+|[^aeiou]+/g) ?? [];
  const occurrenceCounts = new Map<string, number>();
  for (const cluster of [...new Set(seeds.map(({ root }) => root))].flatMap(splitClusters))
    occurrenceCounts.set(cluster, (occurrenceCounts.get(cluster) ?? 0) + 1);
  return (root) =>
    !/[aeiou]{2}/.test(root) && splitClusters(root).every((cluster) => (occurrenceCounts.get(cluster) ?? 0) >= 3);
}

function addInducedRoots(
  builder: LexiconBuilder,
  unparsedWords: string[],
  words: TrainingWords,
  isPhonotacticallyValid: (root: string) => boolean,
): void {
  const parser = new MorphParser(builder.lexicons);
  function* proposeStems(word: string): Iterable<StemProposal> {
    for (const [lexicon, start, prefixCost] of findRootStarts(parser, word)) {
      const kind = lexicon.split(' ')[0];
      for (let end = start + 3; end < word.length && kind !== 'other'; end++) {
        if (/[aeiou]/.test(word[end - 1]) || !/[aeiouw]/.test(word[end])) continue;
        const body = word.slice(start, end);
        if (!/[aeiou]/.test(body) || !isPhonotacticallyValid(body)) continue;
        for (const root of kind === 'verb' ? [body] : listNounRoots(body, word.slice(end))) {
          if (getRootLexicon(kind, root) !== lexicon) continue;
          const morph = { ...createRootMorph(builder, kind, root), role: 'induced root' };
          yield { lexicon, morph, affixCost: prefixCost + parser.getCost(word.slice(end), morph.next ?? '') };
        }
      }
    }
  }
  for (const { lexicon, morph } of induceStems(unparsedWords, words, proposeStems, 1.4))
    builder.addMorph(lexicon, morph);
}

/** Returns the noun roots of which `body` + `ending` may be a form. */
function listNounRoots(body: string, ending: string): string[] {
  const vowels = { eni: 'ae', ini: 'i', weni: 'o', wini: 'u' }[ending] ?? (ending.length === 1 ? ending : '');
  return [...vowels].map((vowel) => body + vowel);
}

/** Returns the lexicon of the prefixes attested with the noun classes of names and loanwords. */
function defineOpenPrefixes(builder: LexiconBuilder, seeds: Seed[]): string {
  const occurrenceCounts = new Map<string, number>();
  for (const { prefix, kind } of seeds) {
    if (prefix && ['noun1a', 'noun5', 'noun9'].includes(kind))
      occurrenceCounts.set(prefix, (occurrenceCounts.get(prefix) ?? 0) + 1);
  }
  for (const prefix of 'u no ku ka ngu ngo wu yi kwa e ase base sika zika lika kuka luka baka oo ko'.split(' ')) {
    occurrenceCounts.set(prefix, (occurrenceCounts.get(prefix) ?? 0) + 30);
  }
  return builder.defineLexicon('open prefixes', () =>
    [...occurrenceCounts]
      .filter(([, count]) => count >= 3)
      .map(([text, prior]) => ({ text, next: null, role: 'open', prior })),
  );
}

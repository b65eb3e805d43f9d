// Runs the automaton search under a table of weighted rewrite rules in place of the learned edits.
import type { RewriteRow } from '../../languages/descriptor.ts';
import { END } from '../../model/automaton-format.ts';
import { type AutomatonSearch, createPass } from './automaton-search.ts';
import { quantiseCost } from './edit-costs.ts';
import type { EditRule, ErrorModel } from './error-model.ts';

export interface RewritePattern<Tag extends string = never> {
  typed: RegExp;
  expansions: string[];
  cost: number;
  tag?: Tag;
}

/** A pattern as matched at one offset. */
export interface RewriteMatch<Tag extends string> {
  typedLength: number;
  intended: string;
  cost: number;
  tag?: Tag;
}

export interface Rewrite<Tag extends string = never> {
  text: string;
  /** The cost of the rules. */
  cost: number;
  /** `cost` plus the cost of the words. */
  totalCost: number;
  /** The tag of the first tagged rule. */
  tag: Tag | undefined;
}

export interface Rewriter {
  search: AutomatonSearch;
  errorModel: ErrorModel;
}

const BEAM = 7;
const MAX_REWRITE_COUNT = 6;

export function compilePatterns<Tag extends string = never>(
  rows: readonly RewriteRow[],
  tag?: Tag,
): RewritePattern<Tag>[] {
  return rows.map(([typed, intended, cost]) => ({
    typed: new RegExp(typed, 'y'),
    expansions: intended.split('|'),
    cost,
    tag,
  }));
}

/** Returns the expansions of the patterns that match `word` at `offset`, lowest cost first. */
export function matchPatterns<Tag extends string>(
  word: string,
  offset: number,
  patterns: readonly RewritePattern<Tag>[],
): RewriteMatch<Tag>[] {
  const matches: RewriteMatch<Tag>[] = [];
  for (const { typed, expansions, cost, tag } of patterns) {
    typed.lastIndex = offset;
    const match = typed.exec(word)?.[0];
    if (match === undefined) continue;
    for (const expansion of expansions) {
      matches.push({ typedLength: match.length, intended: expansion.replace('&', match), cost, tag });
    }
  }
  return matches.sort((a, b) => a.cost - b.cost);
}

/** Returns the words that `word` becomes under `patterns` and restored fallback characters, lowest `totalCost` first. */
export function findRewrites<Tag extends string>(
  { search, errorModel }: Rewriter,
  word: string,
  patterns: readonly RewritePattern<Tag>[],
  maxCost: number,
): Rewrite<Tag>[] {
  const typed = errorModel.prepareWord(word);
  const rules = typed.rules.map((_, offset) =>
    matchPatterns(word, offset, patterns).map(
      ({ typedLength, intended, cost, tag }): EditRule => ({
        typedLength,
        intended: intended
          .split('')
          .map((character) => (character === ' ' ? END : errorModel.alphabet.getLabel(character, 0))),
        cost: quantiseCost(cost),
        isFree: true,
        tag,
      }),
    ),
  );
  const pass = createPass(0, maxCost, BEAM, { pathBeam: maxCost, morphologyPathBeam: maxCost });
  const rewrites = search
    .findMatches({ ...typed, rules }, [pass])
    .map((match) => ({
      text: match.text,
      cost: match.editCost,
      totalCost: match.totalCost,
      tag: match.tag as Tag | undefined,
    }))
    .sort((a, b) => a.totalCost - b.totalCost);
  return rewrites.filter(({ totalCost }) => totalCost <= rewrites[0].totalCost + BEAM).slice(0, MAX_REWRITE_COUNT);
}

import type { MorphParser, ParseNode } from '../text/morph-parser.ts';

/** An entry of a continuation lexicon. One that forms a headword has a `lemma`, and its part of speech as `tag`. */
export interface LemmaMorph {
  text: string;
  next: string | null;
  cost: number;
  tag: string;
  lemma?: string;
}

export interface Parse {
  lemma: string;
  pos: string;
  /** The tags of the endings that follow the lemma. */
  endings: string[];
  /** Whether one of those endings derives another headword. */
  isDerivationBase: boolean;
  cost: number;
}

const BEAM = 9;
const MAX_PATH_COUNT = 100;

/**
 * Returns the parses within `BEAM` of the best, by cost. Of an unlisted hyphenated word, only the last part is
 * parsed.
 */
export function listParses(parser: MorphParser<LemmaMorph>, word: string): Parse[] {
  const start = word.includes('-') && !parser.parseWord(word) ? word.lastIndexOf('-') + 1 : 0;
  const root = parser.parseWord(word.slice(start));
  if (!root) return [];
  const parses: Parse[] = [];
  let pathCount = 0;
  const followNode = (node: ParseNode<LemmaMorph> | null, partialParses: Parse[], pathCost: number): void => {
    if (!node) {
      pathCount++;
      parses.push(...partialParses.map((parse) => ({ ...parse, cost: pathCost })));
      return;
    }
    const edges = node.edges.map((edge) => ({
      ...edge,
      totalCost: pathCost + edge.morph.cost + (edge.target?.cost ?? 0),
    }));
    for (const { morph, target, totalCost } of edges.sort((a, b) => a.totalCost - b.totalCost)) {
      if (totalCost > root.cost + BEAM || pathCount >= MAX_PATH_COUNT) return;
      const { lemma, tag, cost } = morph;
      const extended = partialParses.map((parse) => ({
        ...parse,
        endings: tag ? [...parse.endings, tag] : parse.endings,
        isDerivationBase: parse.isDerivationBase || lemma !== undefined,
      }));
      if (lemma !== undefined) {
        extended.push({
          lemma: word.slice(0, start + node.offset) + lemma,
          pos: tag,
          endings: [],
          isDerivationBase: false,
          cost,
        });
      }
      followNode(target, extended, pathCost + cost);
    }
  };
  followNode(root, [], 0);
  return parses.sort((a, b) => a.cost - b.cost);
}

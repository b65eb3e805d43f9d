import type { Alphabet } from '../../engine/lexicon/alphabet.ts';
import {
  COMPOUND_EPSILON,
  COST_STEP,
  END,
  EPSILON,
  LAST_EDGE,
  NAME_EPSILON,
  TARGET_SHIFT,
} from '../../model/automaton-format.ts';
import type { AutomatonRoot, LexiconTables } from '../../model/tables.ts';
import { WordFlag } from '../../model/word-flags.ts';
import type { Grammar, Morph } from '../morphology/grammar.ts';

export interface ListedWord {
  text: string;
  cost: number;
  flags: number;
}

/** The target of an epsilon edge is a lexicon's index until all lexicons are built. */
interface Edge {
  label: number;
  target: number;
  quantisedCost: number;
}

/** The characters of `text`, then a final edge. */
interface Path extends Edge {
  text: string;
}

const MAX_EDGE_COST = 255;
const quantiseCost = (cost: number): number => Math.round(cost / COST_STEP);
const getEpsilonLabel = ({ mark }: Morph): number =>
  mark === 'name' ? NAME_EPSILON : mark === 'compound' ? COMPOUND_EPSILON : EPSILON;

/** Returns for each lexicon the minimum cost of completing a word from it. */
function computeMinCompletionCosts({ lexicons }: Grammar): Map<string | null, number> {
  const minCosts = new Map<string | null, number>([[null, 0]]);
  for (let changed = true; changed;) {
    changed = false;
    for (const [name, morphs] of lexicons) {
      for (const { cost, next } of morphs) {
        const quantisedCost = quantiseCost(cost) + (minCosts.get(next) ?? Infinity);
        if (!(quantisedCost < (minCosts.get(name) ?? Infinity))) continue;
        minCosts.set(name, quantisedCost);
        changed = true;
      }
    }
  }
  return minCosts;
}

/** Builds minimised tries in the format of `model/automaton-format.ts`. */
export class AutomatonBuilder {
  private readonly alphabet: Alphabet;
  private readonly edges: number[];
  private readonly costs: number[];
  private readonly nodes = new Map<string, number>();

  constructor(alphabet: Alphabet, base?: Pick<LexiconTables, 'edges' | 'costs'>) {
    this.alphabet = alphabet;
    this.edges = [...(base?.edges ?? [])];
    this.costs = [...(base?.costs ?? [])];
  }

  getArrays(): Pick<LexiconTables, 'edges' | 'costs'> {
    return { edges: Uint32Array.from(this.edges), costs: Uint8Array.from(this.costs) };
  }

  addWords(words: ListedWord[]): AutomatonRoot {
    // Coarser quantisation lets many more words share their suffixes.
    return this.addPaths(
      words.map(({ text, cost, flags }) => ({
        text,
        label: END,
        target: flags,
        quantisedCost: 2 * quantiseCost(cost / 2),
      })),
    );
  }

  /** Returns the root of each lexicon from which a word can be finished. */
  addGrammar(grammar: Grammar): Map<string, AutomatonRoot> {
    const minCosts = computeMinCompletionCosts(grammar);
    const getUsableMorphs = (name: string): Morph[] =>
      (grammar.lexicons.get(name) ?? []).filter(
        ({ text, next, cost }) => minCosts.has(next) && cost < Infinity && this.alphabet.coversText(text),
      );
    const names = [...grammar.lexicons.keys()].filter((name) => minCosts.has(name));
    const lexiconIndices = new Map<string | null, number>(names.map((name, i) => [name, i]));
    const first = this.edges.length;
    const roots = names.map((name) =>
      this.addPaths(
        getUsableMorphs(name).map((morph) => ({
          text: morph.text,
          label: morph.next === null ? END : getEpsilonLabel(morph),
          target: lexiconIndices.get(morph.next) ?? (morph.mark === 'name' ? WordFlag.name : 0),
          quantisedCost: quantiseCost(morph.cost) + (minCosts.get(morph.next) ?? 0),
        })),
      ),
    );
    for (let i = first; i < this.edges.length; i++) {
      const label = this.edges[i] & (LAST_EDGE - 1);
      if (label < EPSILON || label > COMPOUND_EPSILON) continue;
      this.edges[i] = (this.edges[i] & 0xff) + roots[this.edges[i] >>> TARGET_SHIFT].node * 2 ** TARGET_SHIFT;
    }
    this.nodes.clear();
    return new Map(names.map((name, i) => [name, roots[i]]));
  }

  private addPaths(paths: Path[]): AutomatonRoot {
    if (paths.length === 0)
      return this.addPaths([
        { text: '', label: END, target: WordFlag.offensive | WordFlag.slur, quantisedCost: MAX_EDGE_COST },
      ]);
    paths.sort((a, b) => (a.text < b.text ? -1 : a.text > b.text ? 1 : a.quantisedCost - b.quantisedCost));
    const { target, quantisedCost } = this.addNode(paths, 0, paths.length, 0);
    return { node: target, cost: quantisedCost * COST_STEP };
  }

  /** The paths from index `start` to `end` share their first `depth` characters. */
  private addNode(paths: Path[], start: number, end: number, depth: number): Omit<Edge, 'label'> {
    const edges: Edge[] = [];
    for (let index = start, next = start + 1; index < end; index = next++) {
      const path = paths[index];
      if (path.text.length > depth) {
        while (next < end && paths[next].text[depth] === path.text[depth]) next++;
        edges.push({ label: this.alphabet.getLabel(path.text, depth), ...this.addNode(paths, index, next, depth + 1) });
      } else if (
        !edges.some(({ label, target }) => label === path.label && (label === END || target === path.target))
      ) {
        edges.push(path);
      }
    }
    edges.sort((a, b) => a.quantisedCost - b.quantisedCost || a.label - b.label);
    const { quantisedCost } = edges[0];
    const packed = edges.map(
      ({ label, target }, i) => label + (i === edges.length - 1 ? LAST_EDGE : 0) + target * 2 ** TARGET_SHIFT,
    );
    const costs = edges.map((edge) => Math.min(MAX_EDGE_COST, edge.quantisedCost - quantisedCost));
    const key = `${packed} ${costs}`;
    let target = this.nodes.get(key);
    if (target === undefined) {
      target = this.edges.length;
      this.nodes.set(key, target);
      this.edges.push(...packed);
      this.costs.push(...costs);
    }
    return { target, quantisedCost };
  }
}

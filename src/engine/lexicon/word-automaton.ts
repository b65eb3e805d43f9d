import {
  COMPOUND_EPSILON,
  COST_STEP,
  END,
  FIRST_CHARACTER,
  LABEL_MASK,
  LAST_EDGE,
  NAME_EPSILON,
  TARGET_SHIFT,
} from '../../model/automaton-format.ts';
import type { AutomatonRoot } from '../../model/tables.ts';
import { WordFlag } from '../../model/word-flags.ts';
import type { Alphabet } from './alphabet.ts';
import { getLabelBit, NextLabels } from './next-labels.ts';
import { VisitedStates } from './visited-states.ts';

export interface AutomatonPath {
  /** Infinity if the automaton does not accept the word. */
  cost: number;
  flags: number;
}

const NO_NODE = -1;
/** These two bounds also end a traversal of a corrupt automaton. */
const MAX_PATH_COST = 60;
const MAX_STEP_COUNT = 5000;

/** Exact look-up in the automaton that `model/automaton-format.ts` describes. */
export class WordAutomaton {
  readonly edges: Uint32Array;
  readonly costs: Uint8Array;
  readonly nextLabels: NextLabels;
  private readonly alphabet: Alphabet;
  // The state of the current look-up.
  private readonly visitedStates = new VisitedStates();
  private text = '';
  /** Whether the path ends with any further character, and not with the end of a word. */
  private isPrefix = false;
  /** Quantised, and relative to the root. */
  private bestCost = 0;
  private bestFlags = 0;
  private stepCount = 0;

  constructor({ edges, costs }: { edges: Uint32Array; costs: Uint8Array }, alphabet: Alphabet) {
    this.edges = edges;
    this.costs = costs;
    this.alphabet = alphabet;
    this.nextLabels = new NextLabels(edges);
  }

  /** Returns the cheapest path from `root` that spells `text` at less than `maxCost`. */
  findPath(root: AutomatonRoot, text: string, maxCost: number = MAX_PATH_COST): AutomatonPath {
    return this.searchPaths(root, text, false, maxCost);
  }

  /** Returns the cost of the cheapest word that extends `prefix` by at least one character, or Infinity. */
  findCompletionCost(root: AutomatonRoot, prefix: string): number {
    return this.searchPaths(root, prefix, true, MAX_PATH_COST).cost;
  }

  /** Returns whether `text` leads from `node` to the end of a word, in a trie with no epsilon edges. */
  containsWord(node: number, text: string): boolean {
    let last = node;
    for (let offset = 0; offset < text.length && last !== NO_NODE; offset++) {
      last = this.followLabel(last, this.alphabet.getLabel(text, offset));
    }
    return last !== NO_NODE && this.followLabel(last, END) !== NO_NODE;
  }

  private followLabel(node: number, label: number): number {
    const { edges } = this;
    for (let index = node; index < edges.length; index++) {
      if ((edges[index] & LABEL_MASK) === label) return edges[index] >>> TARGET_SHIFT;
      if (edges[index] & LAST_EDGE) break;
    }
    return NO_NODE;
  }

  private searchPaths(root: AutomatonRoot, text: string, isPrefix: boolean, maxCost: number): AutomatonPath {
    const limit = Math.ceil((maxCost - root.cost) / COST_STEP) | 0;
    this.visitedStates.clear();
    this.text = text;
    this.isPrefix = isPrefix;
    this.bestCost = limit;
    this.bestFlags = 0;
    this.stepCount = 0;
    this.extendPath(root.node, 0, 0, 0);
    return { cost: this.bestCost < limit ? root.cost + this.bestCost * COST_STEP : Infinity, flags: this.bestFlags };
  }

  private extendPath(node: number, offset: number, pathCost: number, flags: number): void {
    if (++this.stepCount > MAX_STEP_COUNT) return;
    const { edges, costs } = this;
    const expected = offset < this.text.length ? this.alphabet.getLabel(this.text, offset) : END;
    const expectedMask = this.isPrefix && expected === END ? -1 : getLabelBit(expected);
    for (let index = node; ; index++) {
      const cost = pathCost + costs[index];
      if (!(cost < this.bestCost)) return;
      const edge = edges[index];
      const label = edge & LABEL_MASK;
      const target = edge >>> TARGET_SHIFT;
      if (expected === END && (this.isPrefix ? label >= FIRST_CHARACTER : label === END)) {
        this.bestCost = cost;
        this.bestFlags = flags | target;
      } else if (label === expected && label !== END) {
        this.extendPath(target, offset + 1, cost, flags);
      } else if (
        label < FIRST_CHARACTER &&
        label !== END &&
        this.nextLabels.getTargetMask(index) & expectedMask &&
        !this.visitedStates.hasState(target, offset, cost)
      ) {
        this.visitedStates.addState(target, offset, cost);
        const flag = label === NAME_EPSILON ? WordFlag.name : label === COMPOUND_EPSILON ? WordFlag.compound : 0;
        this.extendPath(target, offset, cost, flags | flag);
      }
      if (edge & LAST_EDGE) return;
    }
  }
}

import { END, FIRST_CHARACTER, LABEL_MASK, LAST_EDGE, TARGET_SHIFT } from '../../model/automaton-format.ts';

const ALL_LABELS = 2 ** 30 - 1;
const MAX_EPSILON_DEPTH = 24;

/** Labels are hashed into the 30 bits that V8 stores unboxed. */
export function getLabelBit(label: number): number {
  return label === END ? 1 : 2 << (label % 29);
}

/** For each node, a bit mask of the labels that leave its epsilon closure. Each mask is computed on first use. */
export class NextLabels {
  private readonly edges: Uint32Array;
  private readonly masks: Int32Array;
  private readonly targetMasks: Int32Array;

  constructor(edges: Uint32Array) {
    this.edges = edges;
    this.masks = new Int32Array(edges.length);
    this.targetMasks = new Int32Array(edges.length);
  }

  getMask(node: number): number {
    return this.masks[node] || this.computeMask(node, 0);
  }

  /** Returns `getMask` of an edge's target. It is cached by edge, so that a scan of a node's edges reads memory in order. */
  getTargetMask(edgeIndex: number): number {
    this.targetMasks[edgeIndex] ||= this.getMask(this.edges[edgeIndex] >>> TARGET_SHIFT);
    return this.targetMasks[edgeIndex];
  }

  private computeMask(node: number, depth: number): number {
    const { edges, masks } = this;
    if (depth > MAX_EPSILON_DEPTH) return ALL_LABELS;
    // Terminates an epsilon cycle in a corrupt automaton.
    masks[node] = ALL_LABELS;
    let mask = 0;
    for (let index = node; index < edges.length; index++) {
      const label = edges[index] & LABEL_MASK;
      const target = edges[index] >>> TARGET_SHIFT;
      const isEpsilon = label !== END && label < FIRST_CHARACTER;
      mask |= isEpsilon ? masks[target] || this.computeMask(target, depth + 1) : getLabelBit(label);
      if (edges[index] & LAST_EDGE) break;
    }
    masks[node] = mask;
    return mask;
  }
}

// The word automaton: minimised tries of words, stems and affixes, connected by epsilon edges. A node is the index of a
// run of edges, sorted by cost. Costs are pushed towards the root, so the cost of a prefix is a lower bound.

/** An edge holds its label, a bit that marks the node's last edge, and its target. The target of an `END` edge is the word's flags. */
export const LABEL_MASK = 0x7f;
export const LAST_EDGE = 0x80;
export const TARGET_SHIFT = 8;
/** Nats per unit of edge cost. */
export const COST_STEP = 0.25;

/** In the error model's tables, `END` also denotes a word boundary. */
export const END = 0;
export const EPSILON = 1;
export const NAME_EPSILON = 2;
export const COMPOUND_EPSILON = 3;
/** The label of a space in a candidate, and of any character outside the alphabet. */
export const OTHER = 4;
export const FIRST_CHARACTER = 5;
export const MAX_LABEL_COUNT = 128;

const SLOT_BITS = 10;

/** The lowest cost at which one traversal has reached each state. A collision only forgets a state. */
export class VisitedStates {
  private readonly keys = new Int32Array(2 ** SLOT_BITS);
  private readonly costs = new Float64Array(2 ** SLOT_BITS);
  private readonly generations = new Int32Array(2 ** SLOT_BITS);
  private generation = 0;

  clear(): void {
    this.generation++;
  }

  /** Returns whether the state of `node` and `offset` (below 256) was added with at most `cost`. */
  hasState(node: number, offset: number, cost: number): boolean {
    const key = (node << 8) | offset;
    const slot = getSlot(key);
    return this.generations[slot] === this.generation && this.keys[slot] === key && this.costs[slot] <= cost;
  }

  addState(node: number, offset: number, cost: number): void {
    const key = (node << 8) | offset;
    const slot = getSlot(key);
    this.generations[slot] = this.generation;
    this.keys[slot] = key;
    this.costs[slot] = cost;
  }
}

function getSlot(key: number): number {
  return Math.imul(key, 0x9e3779b1) >>> (32 - SLOT_BITS);
}

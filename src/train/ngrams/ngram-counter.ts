import { mixHash } from '../../text/hash.ts';

export const ROOT_NODE = 0;

function growArray<T extends Int32Array | Float32Array | Uint8Array>(array: T): T {
  const larger = new (array.constructor as new (length: number) => T)(array.length * 2);
  larger.set(array);
  return larger;
}

/** Counts n-grams of numbered symbols in a trie. A node always comes after its parent and its suffix. */
export class NgramCounter {
  readonly order: number;
  size = 1;
  parent = new Int32Array(1024);
  symbol = new Int32Array(1024);
  /** The node of the same n-gram without its first symbol. */
  suffix = new Int32Array(1024);
  depth = new Uint8Array(1024);
  count = new Float32Array(1024);
  private index = new Int32Array(2048);
  /** The nodes of the last 0, 1, 2… symbols. */
  private readonly contexts: Int32Array;
  private contextCount = 1;

  constructor(order: number) {
    this.order = order;
    this.contexts = new Int32Array(order + 1);
  }

  /** Begins a sequence with a symbol that is context only. */
  startSequence(symbol: number): void {
    this.contextCount = 1;
    this.addSymbol(symbol, 0);
  }

  addSymbol(symbol: number, weight: number): void {
    let suffixNode = ROOT_NODE;
    for (let length = 0; length < this.contextCount; length++) {
      const node = this.getOrCreateNode(this.contexts[length], symbol, suffixNode);
      this.count[node] += weight;
      this.contexts[length] = suffixNode;
      suffixNode = node;
    }
    this.contexts[this.contextCount] = suffixNode;
    this.contextCount = Math.min(this.contextCount + 1, this.order);
  }

  /** Returns `ROOT_NODE` if there is no such child. */
  findNode(parent: number, symbol: number): number {
    return this.index[this.findSlot(parent, symbol)];
  }

  private findSlot(parent: number, symbol: number): number {
    const mask = this.index.length - 1;
    for (let slot = mixHash(parent, symbol) & mask; ; slot = (slot + 1) & mask) {
      const node = this.index[slot];
      if (node === ROOT_NODE || (this.parent[node] === parent && this.symbol[node] === symbol)) return slot;
    }
  }

  private getOrCreateNode(parent: number, symbol: number, suffix: number): number {
    const slot = this.findSlot(parent, symbol);
    if (this.index[slot] !== ROOT_NODE) return this.index[slot];
    const node = this.size++;
    this.index[slot] = node;
    this.parent[node] = parent;
    this.symbol[node] = symbol;
    this.suffix[node] = suffix;
    this.depth[node] = this.depth[parent] + 1;
    if (this.size === this.parent.length) this.growStorage();
    return node;
  }

  private growStorage(): void {
    this.parent = growArray(this.parent);
    this.symbol = growArray(this.symbol);
    this.suffix = growArray(this.suffix);
    this.depth = growArray(this.depth);
    this.count = growArray(this.count);
    this.index = new Int32Array(this.index.length * 2);
    for (let node = 1; node < this.size; node++) this.index[this.findSlot(this.parent[node], this.symbol[node])] = node;
  }
}

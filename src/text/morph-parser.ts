/** An entry of a continuation lexicon. `next` names the following lexicon, and is null at the end of a word. */
interface Morph {
  text: string;
  next: string | null;
  cost: number;
}

/** The analyses of the rest of a word, from one lexicon at one offset. */
export interface ParseNode<M> {
  offset: number;
  /** `target` is null where the morph ends the word. */
  edges: { morph: M; target: ParseNode<M> | null }[];
  /** The minimum cost from this node to the end of the word. */
  cost: number;
}

/** A lexicon's morphs by the hash of their text, so that a look-up allocates no substring. */
interface LexiconIndex<M> {
  name: string;
  maxMorphLength: number;
  byHash?: Map<number, { morph: M; next: LexiconIndex<M> | null }[]>;
  /** `nodes` caches the result at each offset for the call with this identifier. */
  parseId: number;
  nodes: (ParseNode<M> | null | undefined)[];
}

function extendHash(hash: number, characterCode: number): number {
  return (Math.imul(hash, 1237) + characterCode) & 0x3fffffff;
}

function hashMorph(text: string): number {
  let hash = 0;
  for (let index = 0; index < text.length; index++) hash = extendHash(hash, text.charCodeAt(index));
  return hash;
}

/** Segments words into the morphs of a grammar of continuation lexicons. */
export class MorphParser<M extends Morph> {
  readonly #lexicons: ReadonlyMap<string, M[]>;
  readonly #indexes = new Map<string, LexiconIndex<M>>();
  #parseId = 0;

  constructor(lexicons: ReadonlyMap<string, M[]>) {
    this.#lexicons = lexicons;
  }

  /** Returns the lattice of all analyses of `word` that start in `lexicon`, or null if there is none. */
  parseWord(word: string, lexicon: string = 'root'): ParseNode<M> | null {
    this.#parseId++;
    return this.#parseFrom(word, this.#getIndex(lexicon), 0);
  }

  /** Returns the cost of the best analysis, or Infinity if there is none. */
  getCost(word: string, lexicon: string = 'root'): number {
    return this.parseWord(word, lexicon)?.cost ?? Infinity;
  }

  /** Returns the morphs of `lexicon` whose text is `text`. */
  findMorphs(lexicon: string, text: string): M[] {
    const entries = this.#getTable(this.#getIndex(lexicon)).get(hashMorph(text)) ?? [];
    return entries.map(({ morph }) => morph).filter((morph) => morph.text === text);
  }

  #parseFrom(word: string, index: LexiconIndex<M>, offset: number): ParseNode<M> | null {
    if (index.parseId !== this.#parseId) {
      index.parseId = this.#parseId;
      index.nodes.fill(undefined);
    }
    const cached = index.nodes[offset];
    if (cached !== undefined) return cached;
    const table = this.#getTable(index);
    const maxEnd = Math.min(word.length, offset + index.maxMorphLength);
    let node: ParseNode<M> | null = null;
    for (
      let end = offset, hash = 0;
      end <= maxEnd;
      hash = end < maxEnd ? extendHash(hash, word.charCodeAt(end)) : 0, end++
    ) {
      const entries = table.get(hash);
      if (!entries) continue;
      for (const { morph, next } of entries) {
        if (morph.text.length !== end - offset || !word.startsWith(morph.text, offset)) continue;
        const target = next && this.#parseFrom(word, next, end);
        if (!target && (next || end < word.length)) continue;
        node ??= { offset, edges: [], cost: Infinity };
        node.edges.push({ morph, target });
        node.cost = Math.min(node.cost, morph.cost + (target?.cost ?? 0));
      }
    }
    index.nodes[offset] = node;
    return node;
  }

  #getIndex(name: string): LexiconIndex<M> {
    const index = this.#indexes.get(name) ?? { name, maxMorphLength: 0, parseId: 0, nodes: [] };
    this.#indexes.set(name, index);
    return index;
  }

  #getTable(index: LexiconIndex<M>): NonNullable<LexiconIndex<M>['byHash']> {
    if (index.byHash) return index.byHash;
    index.byHash = new Map();
    for (const morph of this.#lexicons.get(index.name) ?? []) {
      const hash = hashMorph(morph.text);
      const entry = { morph, next: morph.next === null ? null : this.#getIndex(morph.next) };
      if (!index.byHash.get(hash)?.push(entry)) index.byHash.set(hash, [entry]);
      index.maxMorphLength = Math.max(index.maxMorphLength, morph.text.length);
    }
    return index.byHash;
  }
}

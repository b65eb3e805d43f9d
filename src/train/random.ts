import { mixHash } from '../text/hash.ts';

/** A seeded generator, so that training is deterministic. */
export class Random {
  private readonly seed: number;
  private drawCount = 0;

  constructor(seed: number) {
    this.seed = mixHash(seed, 0x2545f491);
  }

  /** Returns a number in [0, 1). */
  nextFloat(): number {
    return (mixHash(this.seed, mixHash(this.drawCount++, this.seed)) >>> 0) / 2 ** 32;
  }

  /** Returns an integer in [0, limit). */
  nextInt(limit: number): number {
    return Math.floor(this.nextFloat() * limit);
  }

  pickUniform<T>(items: readonly T[]): T {
    return items[this.nextInt(items.length)];
  }

  pickWeighted<T>(items: readonly (readonly [item: T, weight: number])[]): T {
    let remaining = this.nextFloat() * items.reduce((sum, [, weight]) => sum + weight, 0);
    for (const [item, weight] of items) {
      remaining -= weight;
      if (remaining < 0) return item;
    }
    return items[0][0];
  }

  createPermutation(length: number): Int32Array {
    const permutation = new Int32Array(length);
    for (let index = 0; index < length; index++) {
      const other = this.nextInt(index + 1);
      permutation[index] = permutation[other];
      permutation[other] = index;
    }
    return permutation;
  }
}

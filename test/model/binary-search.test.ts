import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { findHashIndex } from '../../src/model/binary-search.ts';

test('findHashIndex returns the lower bound, however the hashes are distributed', () => {
  const hash = fc.oneof(fc.integer(), fc.integer({ min: -3, max: 3 }));
  const property = fc.property(fc.array(hash, { maxLength: 300, size: 'max' }), hash, (values, target) => {
    const hashes = Int32Array.from(values).sort();
    for (const probe of [target, ...values.slice(0, 5)])
      expect(findHashIndex(hashes, probe)).toBe(values.filter((value) => value < probe).length);
  });
  fc.assert(property, { seed: 1 });
});

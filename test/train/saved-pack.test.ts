// Never rebuild a saved pack: it represents those that users have made.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Checker, verifyModel } from '../../src/engine/index.ts';
import { FORMAT_VERSION } from '../../src/model/container.ts';

test.each(Array.from({ length: FORMAT_VERSION }, (_, i) => i + 1))(
  'a pack of version %i still works',
  async (version) => {
    const pack = new Blob([readFileSync(new URL(`pack-v${version}.tzm`, import.meta.url))]);
    expect(await verifyModel(pack)).toMatchObject({ code: 'toy', name: 'Toy' });
    const checker = new Checker({ toy: async () => pack });
    const { issues } = await checker.check('The farmer repairs a bicylce outside. The student washes a kettle.');
    expect(issues).toMatchObject([{ start: 21, end: 28, suggestions: ['bicycle'] }]);
  },
);

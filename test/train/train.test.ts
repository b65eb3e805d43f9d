import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Checker, ModelError, verifyModel } from '../../src/engine/index.ts';
import { packModel, readBody, readHeader } from '../../src/model/container.ts';
import { trainToy } from './toy.ts';

const { file, expected } = trainToy();
const blob = (bytes) => new Blob([bytes]);

test('a trained model fixes its language and accepts its word list', async () => {
  const checker = new Checker({ toy: async () => blob(file) });
  const { issues } = await checker.check('The sailor borrows a lantren today. The doctor washes a umbrella again.');
  expect(issues.map(({ suggestions }) => suggestions[0])).toEqual(['lantern']);
  expect(expected.fixed).toBeGreaterThan(80);
});

test('training gives the same bytes each time', () => {
  expect(Buffer.from(trainToy().file).equals(file)).toBe(true);
});

describe('a bad model file', () => {
  const replaceByte = (offset, value) => file.map((byte, i) => (i === offset ? value : byte));

  test.each([
    ['truncated', file.subarray(0, file.length - 100)],
    ['truncated', file.subarray(0, 10)],
    ['foreign', new TextEncoder().encode('just some words in a text file')],
    ['foreign', new Uint8Array()],
    ['newer', replaceByte(4, 99)],
    ['damaged', replaceByte(file.length - 500, ~file[file.length - 500])],
  ])('is assertRejected as %s', async (fault, bytes) => {
    await expect(verifyModel(blob(bytes))).rejects.toMatchObject({ fault });
  });

  test('is assertRejected wherever a byte has replaceByte', async () => {
    const assertRejected = async (offset, flip) => {
      await expect(verifyModel(blob(replaceByte(offset, file[offset] ^ flip)))).rejects.toBeInstanceOf(ModelError);
    };
    const offsets = fc.oneof(fc.nat(300), fc.nat(file.length - 1));
    await fc.assert(fc.asyncProperty(offsets, fc.integer({ min: 1, max: 255 }), assertRejected), {
      seed: 3,
      numRuns: 100,
    });
  });

  test('with valid checksums over invalid tables is assertRejected or harmless', async () => {
    const listLeaves = (value) =>
      Object.entries(value).flatMap(([key, part]) =>
        part && typeof part === 'object' && !ArrayBuffer.isView(part) && !Array.isArray(part)
          ? listLeaves(part)
          : [[value, key]],
      );
    const assertRejectedOrHarmless = async (which, junk, noise) => {
      const [header, body] = await Promise.all(
        [readHeader, readBody].map((read) => read(blob(file), (contents) => contents)),
      );
      const all = [...listLeaves(header), ...listLeaves(body)];
      const [owner, key] = all[which % all.length];
      if (noise && ArrayBuffer.isView(owner[key])) owner[key] = owner[key].map((_, i) => Math.imul(i + 1, noise));
      else owner[key] = junk;
      const bytes = blob(packModel(header, body));
      const info = await verifyModel(bytes).catch((error) => expect(error).toBeInstanceOf(ModelError) && undefined);
      if (info)
        await new Checker({ [info.code]: async () => bytes }).check('The sailr borrows a lantren to day. Руддщ');
    };
    const junk = fc.constantFrom(null, -1, 1e9, 'x', '(', [], [[]], {}, new Uint8Array(3));
    await fc.assert(
      fc.asyncProperty(fc.nat(999), junk, fc.oneof(fc.constant(0), fc.integer()), assertRejectedOrHarmless),
      {
        seed: 5,
        numRuns: 300,
      },
    );
  });
});

import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Checker, verifyModel } from '../../src/engine/index.ts';
import { DEFAULT_RANKER_VERSION } from '../../src/engine/ranking/ranking.ts';
import { packModel, readBody, readHeader } from '../../src/model/container.ts';
import { countOutcomes } from '../../src/train/ranker/predictions.ts';
import { fitThresholds } from '../../src/train/ranker/thresholds.ts';

/** Returns a copy of a model file whose body `editBody` has changed. */
async function editModel(url: URL, editBody) {
  const file = new Blob([readFileSync(url)]);
  const [header, body] = await Promise.all([readHeader, readBody].map((read) => read(file, (contents) => contents)));
  editBody(body);
  return new Blob([packModel(header, body)]);
}

async function findFirstSuggestions(file: Blob, text: string) {
  const { code } = await verifyModel(file);
  const { issues } = await new Checker({ [code]: async () => file }).check(text, { language: code });
  return issues.map(({ suggestions }) => suggestions[0]);
}

describe("a model's own ranker", () => {
  const editEstonian = (editRanking) =>
    editModel(new URL('../../models/et.tzm', import.meta.url), ({ ranking }) => editRanking(ranking));
  const text = 'Me läheme homme raamatukokku õpppima.';

  test('is rejected if a feature name is removed without its weights', async () => {
    const file = await editEstonian(({ firstPass }) => firstPass.tokenFeatures.pop());
    await expect(verifyModel(file)).rejects.toMatchObject({ fault: 'damaged' });
  });

  test('is read by feature name, in any order', async () => {
    const file = await editEstonian(({ firstPass: { tokenFeatures, hiddenWeights, outputWeights } }) => {
      const getRow = (row) => hiddenWeights.slice(row * outputWeights.length, (row + 1) * outputWeights.length);
      hiddenWeights.set(tokenFeatures.flatMap((_, row) => [...getRow(tokenFeatures.length - 1 - row)]));
      tokenFeatures.reverse();
    });
    const check = async (model) => new Checker({ et: async () => model }).check(text, { language: 'et' });
    expect(await check(file)).toEqual(await check(await editEstonian(() => {})));
  });

  test('is replaced by the default ranker if the engine lacks one of its features', async () => {
    const file = await editEstonian(({ firstPass }) => firstPass.tokenFeatures.fill('removedFeature', 0, 1));
    expect(await findFirstSuggestions(file, text)).toEqual(['õppima']);
  });

  test('uses the default threshold for an error kind that it has none for', async () => {
    const file = await editEstonian(({ thresholds }) => delete thresholds.detection.nonWord);
    expect(await findFirstSuggestions(file, text)).toEqual(['õppima']);
  });
});

test("a pack's threshold is recalibrated from its sample when the default ranker has changed", async () => {
  const editPack = (rankerVersion) =>
    editModel(new URL('pack-v2.tzm', import.meta.url), ({ calibration }) =>
      Object.assign(calibration, { rankerVersion, threshold: 99 }),
    );
  const text = 'The farmer repairs a bicylce outside.';
  expect(await findFirstSuggestions(await editPack(DEFAULT_RANKER_VERSION), text)).toEqual([]);
  expect(await findFirstSuggestions(await editPack(DEFAULT_RANKER_VERSION + 1), text)).toEqual(['bicycle']);
});

test('fitThresholds keeps the false positives and the wrong sure fixes within their limits', () => {
  const predictions = Array.from({ length: 400 }, (_, index) => {
    const score = index / 40 - 2;
    const count = +(index % 10 < index / 30);
    return {
      kind: 'non-word',
      sure: false,
      foundCount: count,
      fixedCount: count,
      scores: { errorKind: 'nonWord', detectionScore: score, sureScore: score },
    };
  });
  const set = {
    predictions,
    errorCount: 300,
    wordCount: 10_000,
    falseAlarms: 2,
    damage: 0,
    fixed: 0,
    found: 0,
    sureFixed: 0,
    sureRight: 99,
  };
  const counts = countOutcomes(predictions, fitThresholds([set]));
  expect(counts.falsePositive).toBeLessThanOrEqual(20);
  expect(counts.fixed).toBeGreaterThan(200);
  expect(counts.sureWrong).toBe(0);
  expect(counts.sureFixed).toBeGreaterThan(100);
});

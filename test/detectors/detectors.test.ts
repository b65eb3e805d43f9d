import { expect, test } from 'vitest';
import { CharacterNgramCounts } from '../../src/detectors/character-ngrams.ts';
import { type DetectOptions, detect } from '../../src/detectors/index.ts';
import { computeSemanticDistance, NounTaxonomy } from '../../src/detectors/wordnet.ts';
import { createChecker } from '../../src/library/index.ts';

const checker = await createChecker();

async function listDetections(text: string, options: DetectOptions) {
  const { issues } = await detect(checker, text, { language: 'en', ...options });
  return issues.map(({ start, end, suggestions }) => `${text.slice(start, end)}>${suggestions[0]}`);
}

const MIXED = 'I would like a cupp of tea as soon as possible, but I do not now why.';

test('dictionary flags only non-words, and channel also flags real words', async () => {
  expect(await listDetections(MIXED, { detectors: ['dictionary'] })).toEqual(['cupp>cup']);
  expect(await listDetections(MIXED, { detectors: ['channel'] })).toEqual(['cupp>cup', 'now>know']);
});

test('join returns the union of the detections, and intersect their intersection', async () => {
  const { issues } = await detect(checker, MIXED, { detectors: ['dictionary', 'channel'] });
  expect(issues).toMatchObject([
    { kind: 'non-word', language: 'en', detectors: ['dictionary', 'channel'] },
    { kind: 'real-word', language: 'en', detectors: ['channel'] },
  ]);
  expect(await listDetections(MIXED, { detectors: ['dictionary', 'channel'], combine: 'intersect' })).toEqual([
    'cupp>cup',
  ]);
});

test('the default decoder combines like any other', async () => {
  const options: DetectOptions = { detectors: ['default', 'dictionary'], combine: 'intersect' };
  expect(await listDetections(MIXED, options)).toEqual(['cupp>cup']);
});

test('names and words in the personal dictionary are not flagged', async () => {
  const options: DetectOptions = { detectors: ['dictionary', 'channel', 'trigram'], dictionary: new Set(['cupp']) };
  expect(await listDetections('I gave Xqzwick a cupp of tea.', options)).toEqual([]);
});

test('cohesion finds a noun whose variation is related to other nouns in the text or in nearby', async () => {
  const options: DetectOptions = { detectors: ['cohesion'] };
  expect(await listDetections('We ate apples, plums and a ripe bear.', options)).toEqual(['bear>pear']);
  expect(await listDetections('We saw a wolf, a fox and a bear.', options)).toEqual([]);
  expect(await listDetections('It was a bear.', options)).toEqual([]);
  expect(await listDetections('It was a bear.', { ...options, nearby: 'apples and plums' })).toEqual(['bear>pear']);
});

test("Jiang and Conrath's distance is zero for synonyms, symmetric, and larger for less related nouns", () => {
  const { getHypernymDistances } = new NounTaxonomy();
  const getDistance = (a: string, b: string) =>
    computeSemanticDistance(getHypernymDistances(a), getHypernymDistances(b));
  expect(getDistance('cars', 'automobile')).toBe(0);
  expect(getDistance('car', 'truck')).toBe(getDistance('truck', 'car'));
  expect(getDistance('car', 'truck')).toBeLessThan(getDistance('car', 'banana'));
  expect(getDistance('car', 'quickly')).toBe(Infinity);
});

test("Keet's example: unseen words pass if their trigrams were seen", () => {
  const ngramCounts = new CharacterNgramCounts(3, [
    ['ngimbona', 1],
    ['ngivuka', 1],
    ['uvelaphi', 1],
    ['ivesi', 1],
  ]);
  expect(ngramCounts.acceptsWord('ngivela', 0.01)).toBe(true);
  expect(ngramCounts.acceptsWord('ngivela', 0.1)).toBe(false);
  expect(ngramCounts.acceptsWord('ngivla', 0.01)).toBe(false);
  expect(ngramCounts.findSuggestions('ngivla', 0.01, 'aeiou')).toContain('ngivela');
});

test.each(['trigram', 'quadrigram'] as const)('the %s detector takes its counts from the model', async (name) => {
  const options: DetectOptions = { language: 'zu', detectors: [name] };
  expect(await listDetections('Mina ngivela ekhaya', options)).toEqual([]);
  expect(await listDetections('Mina ngivla ekhaya', options)).toEqual([expect.stringMatching(/^ngivla>ngi/)]);
});

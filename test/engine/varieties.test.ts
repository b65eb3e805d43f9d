import { expect, test } from 'vitest';
import { applyFixes } from './checking.ts';

test.each([
  ['en-US', 'We will organize the color samples at the center.'],
  ['en-GB', 'We will organise the colour samples at the centre.'],
  ['en-AU', 'We will organise the colour samples at the centre.'],
  ['en-CA', 'We will organize the colour samples at the centre.'],
  ['en-IN', 'We will organise the colour samples at the centre.'],
  ['en-ZA', 'We will organise the colour samples at the centre.'],
])('%s corrects both other standards to its own', async (language, expected) => {
  expect(await applyFixes('We will organize the color samples at the center.', { language })).toBe(expected);
  expect(await applyFixes('We will organise the colour samples at the centre.', { language })).toBe(expected);
});

test.each([
  ['en-AU', 'The chook got out again this arvo.'],
  ['en-CA', 'I left my toque in the washroom.'],
  ['en-IN', 'The flat costs ninety lakh, so we preponed the visit.'],
  ['en-ZA', 'Load the bakkie for the braai.'],
])('%s accepts its regional words', async (language, text) => {
  expect(await applyFixes(text, { language })).toBe(text);
});

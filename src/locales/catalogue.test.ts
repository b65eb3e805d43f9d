import { expect, test } from 'vitest';
import { buildLocaleFile, LOCALES } from './catalogue.ts';

const getPlaceholders = (locale: (typeof LOCALES)[number]) =>
  Object.entries(buildLocaleFile(locale)).map(([key, { message }]) => [key, message.match(/\$\d/g)?.sort()]);

test.each(LOCALES)('%s has every message, with the placeholders of the English message', (locale) => {
  expect(Object.values(buildLocaleFile(locale)).filter(({ message }) => !message.trim())).toEqual([]);
  expect(getPlaceholders(locale)).toEqual(getPlaceholders('en'));
});

test.each(LOCALES)("the %s description fits Chrome's store", (locale) => {
  expect(buildLocaleFile(locale).extensionDescription.message.length).toBeLessThanOrEqual(132);
});

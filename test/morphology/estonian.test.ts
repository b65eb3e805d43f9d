import { expect, test } from 'vitest';
import { GRAMMARS } from '../../src/train/morphology/index.ts';
import { createGrammarAssertions, createSources, ESTONIAN } from './sources.ts';

const TEXT = 'pill pillid koolis raamatud kooliraamat pannkoogid mängisime';
const { expectAccepted, expectRejected, getCost, isOpenInflection } = createGrammarAssertions(
  GRAMMARS.estonian(createSources(ESTONIAN, TEXT)),
);

test('stems take the endings of their paradigm', () => {
  expectAccepted('pillide koogiga kookide pannkookidest mängib');
  expectRejected('pillede koogide pankookidest');
});

test('the clitic is -ki after a voiceless sound and -gi elsewhere', () => {
  expectAccepted('pillgi kookki kooliski pillilegi');
  expectRejected('pillki kookgi koolisgi');
});

test('comparatives and verbal nouns are derived and inflect', () => {
  expectAccepted('ilusam ilusamatele mängimine mängimisega');
});

test('a headword without a paradigm inflects like words that end as it does', () => {
  expectAccepted('grillidega');
});

test('a new compound costs more than its head or a compound that the corpus has', () => {
  expect(getCost('raamatukoolis')).toBeLessThan(Infinity);
  expect(getCost('raamatukoolis')).toBeGreaterThan(getCost('koolis'));
  expect(getCost('raamatukool')).toBeGreaterThan(getCost('kooliraamat'));
});

test('a compound ends in a participle or a verbal noun, never in a finite verb', () => {
  expectAccepted('pillimängimine pillimängitud');
  expectRejected('pillimängib koolija');
});

test('an out-of-vocabulary stem takes case endings', () => {
  expect(isOpenInflection('tuzet', 'tuzetiga')).toBe(true);
  expect(isOpenInflection('tuzet', 'tuzetga')).toBe(false);
});

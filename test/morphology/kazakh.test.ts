import { describe, expect, test } from 'vitest';
import { GRAMMARS } from '../../src/train/morphology/index.ts';
import { createGrammarAssertions, createSources, KAZAKH } from './sources.ts';

const TEXT = 'балалар кітаптар адамдар кемелер блогер блогерлер блогердің блогерге тұз тұзды туз тузды тузға';
const { expectAccepted, expectRejected, getCost, isOpenInflection } = createGrammarAssertions(
  GRAMMARS.kazakh(createSources(KAZAKH, TEXT)),
);

describe("Slamova and Mukhanova's case table", () => {
  const variants = [
    'ні ны ді ды ті ты',
    'нің ның дің дың тің тың',
    'ге ға ке қа',
    'де да те та',
    'ден дан тен тан нен нан',
    'мен бен пен',
  ].flatMap((endings) => endings.split(' '));

  test.each([
    ['шелек', 'шелекті шелектің шелекке шелекте шелектен шелекпен'],
    ['кеме', 'кемені кеменің кемеге кемеде кемеден кемемен'],
    ['бас', 'басты бастың басқа баста бастан баспен'],
    ['тұз', 'тұзды тұздың тұзға тұзда тұздан тұзбен'],
  ])('%s takes one variant of each case ending', (stem, forms) => {
    const acceptedForms = variants.map((ending) => stem + ending).filter((word) => getCost(word) < Infinity);
    expect(acceptedForms).toEqual(forms.split(' '));
  });
});

test('suffixes chain under harmony and assimilation', () => {
  expectAccepted('қыздардың кітаптарымыздан балаларыңызға кемесіндегі адамның');
  expectRejected('қыздартың қызлардың қыздердің кітапдар адамтың баласыда');
});

test('stems change before a vowel', () => {
  expectAccepted('кітабы шелегім халқы халыққа');
  expectRejected('кітапы шелекім халығы кітабтар');
});

test('verbs take tense, negation and person', () => {
  expectAccepted('келдім келмейді келгендер оқиды оқу тауып табады қояды');
  expectRejected('келдым оқыйды қойады');
});

test('a longer chain costs more', () => {
  expect(getCost('балаларымызда')).toBeGreaterThan(getCost('балалар'));
});

test('a stem is learned from several forms, unless it is a known one without its Kazakh letters', () => {
  expectAccepted('блогерлерімізден');
  expectRejected('туздар');
});

test('an out-of-vocabulary stem takes the allomorphs that its final sound and harmony select', () => {
  expect(isOpenInflection('тикток', 'тиктокта')).toBe(true);
  expect(isOpenInflection('айгерім', 'айгерімнің')).toBe(true);
  expect(isOpenInflection('айгерім', 'айгерімтың')).toBe(false);
});

import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Alphabet } from '../../src/engine/lexicon/alphabet.ts';
import { CharacterNgramModel } from '../../src/engine/lexicon/character-model.ts';
import { WordAutomaton } from '../../src/engine/lexicon/word-automaton.ts';
import { alignStrings } from '../../src/train/error-model/align.ts';
import { AutomatonBuilder } from '../../src/train/lexicon/automaton-builder.ts';
import { trainCharacterModel } from '../../src/train/lexicon/character-ngrams.ts';

const word = fc.stringMatching(/^[abc]{1,6}$/);

test('the automaton accepts exactly the given words, with their costs and flags', () => {
  const alphabet = new Alphabet({ characters: 'abc', fallbackCharacters: {} });
  const holds = (entries, probe) => {
    const builder = new AutomatonBuilder(alphabet);
    const root = builder.addWords(Object.entries(entries).map(([text, n]) => ({ text, cost: n / 2, flags: n })));
    const automaton = new WordAutomaton(builder.getArrays(), alphabet);
    for (const [text, n] of Object.entries(entries))
      expect(automaton.findPath(root, text)).toEqual({ cost: n / 2, flags: n });
    expect(automaton.containsWord(root.node, probe)).toBe(probe in entries);
  };
  fc.assert(fc.property(fc.dictionary(word, fc.nat(50)), word, holds), { seed: 1 });
});

test.each([1000, 12])('smoothed character n-grams sum to about 1 with a budget of %i', (budget) => {
  const words = ['a', 'ab', 'abb', 'ba', 'bab', 'aab', 'b', 'abab'].map((text) => [text, 3]);
  const model = new CharacterNgramModel(trainCharacterModel(words, 3, budget));
  const mass = (prefix) =>
    Math.exp(-model.scoreWord(prefix).cost) + (prefix.length < 14 ? mass(`${prefix}a`) + mass(`${prefix}b`) : 0);
  expect(Math.abs(mass('') - 1)).toBeLessThan(0.15);
});

test.each([
  ['leter', 'letter', [{ kind: 'deletion', intendedOffset: 3, typedOffset: 3 }]],
  ['teh', 'the', [{ kind: 'transposition', intendedOffset: 1, typedOffset: 1 }]],
  ['untill', 'until', [{ kind: 'insertion', intendedOffset: 5, typedOffset: 5 }]],
  ['cet', 'cat', [{ kind: 'substitution', intendedOffset: 1, typedOffset: 1 }]],
])('%s is aligned with %s', (typed, intended, operations) => {
  expect(alignStrings(typed, intended)).toEqual(operations);
});

import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { AutomatonSearch, createPass } from '../../src/engine/error-model/automaton-search.ts';
import { countEdits } from '../../src/engine/error-model/edit-distance.ts';
import { ScoredSequence } from '../../src/engine/lattice/scored-sequence.ts';
import { Lexicon } from '../../src/engine/lexicon/lexicon.ts';
import { checker } from './checking.ts';

const { registry } = await checker.createContext('');

test.each([
  ['en', ['teh', 'dont', 'wouldnt', "cna't", 'alot', 'inthe', 'fone', 'acomodate']],
  ['et', ['ohtuul', 'shokollad', 'dushi', 'tanan', 'koikk', 'ules']],
  ['kk', ['салеем', 'бугн', 'кайырлы', 'биздн']],
])('the word filter of %s removes no match', async (code, words) => {
  const { descriptor, lexicon, errorModel, search } = await registry.loadResources(code);
  const unfiltered = new AutomatonSearch(
    new Lexicon({ ...lexicon.tables, wordFilter: undefined }, descriptor),
    errorModel,
  );
  const passes = [1, 2].map((editCount) => createPass(editCount, 24, 24, { pathBeam: 24, maxMorphologyCost: 0 }));
  for (const word of words) {
    const findMatches = (source) =>
      source
        .findMatches(errorModel.prepareWord(word), passes)
        .map(({ text, totalCost }) => `${text} ${totalCost}`)
        .sort();
    expect(findMatches(search)).not.toEqual([]);
    expect(findMatches(search)).toEqual(findMatches(unfiltered));
  }
});

test('the word filter rejects most strings that are not words', async () => {
  const { wordFilter } = (await registry.loadResources('en')).lexicon;
  const strings = await fc.sample(fc.stringMatching(/^[a-z]{8,12}$/), { seed: 1, numRuns: 1000 });
  expect(strings.filter((text) => wordFilter.mayContain(wordFilter.hashText(text).filterHash)).length).toBeLessThan(80);
  expect(wordFilter.mayContainJoin(wordFilter.hashText('some'), wordFilter.hashText('times'))).toBe(true);
});

test('countEdits equals the recursive definition', () => {
  const countRecursively = (source, target) => {
    if (!source || !target) return source.length + target.length;
    const isTransposed = source.length > 1 && target.length > 1 && source[0] === target[1] && source[1] === target[0];
    return Math.min(
      1 + countRecursively(source.slice(1), target),
      1 + countRecursively(source, target.slice(1)),
      +(source[0] !== target[0]) + countRecursively(source.slice(1), target.slice(1)),
      isTransposed ? 1 + countRecursively(source.slice(2), target.slice(2)) : Infinity,
    );
  };
  const text = fc.stringMatching(/^[abc]{0,5}$/);
  fc.assert(
    fc.property(text, text, (source, target) => countEdits(source, target) === countRecursively(source, target)),
    { seed: 1, numRuns: 500 },
  );
});

test.each([
  [['hope'], 1, 2],
  [['want'], 1, 2],
  [['we'], 0, 1],
  [['sometimes'], 4, 6],
  [['to', 'day'], 5, 6],
])('ScoredSequence scores %j from %i to %i as the n-gram model does', async (keys, start, end) => {
  const { vocabulary, ngramModel } = await registry.loadResources('en');
  const [startWord, ...words] = vocabulary.getWords('<start> i want to go some times');
  const replacement = keys.map((key) => vocabulary.getWord(key));
  const edited = [undefined, startWord, ...words.toSpliced(start, end - start, ...replacement)];
  const window = edited.slice(start, start + replacement.length + 4);
  const expected = window
    .slice(2)
    .reduce(
      (cost, word, index) => cost - Math.log(ngramModel.getProbability(window[index], window[index + 1], word)),
      0,
    );
  const sequence = new ScoredSequence(ngramModel, words, startWord);
  expect(sequence.computeWindowCost(replacement, start, end, Infinity)).toBeCloseTo(expected, 9);
});

test('replaceWords scores the new words, and reuses the sequence if none differs', async () => {
  const { ngramModel, vocabulary } = await registry.loadResources('en');
  const createSequence = (text) => new ScoredSequence(ngramModel, vocabulary.getWords(text), undefined);
  const sequence = createSequence('we loose again');
  const lose = vocabulary.getWord('lose');
  expect(sequence.replaceWords(vocabulary.getWords('we loose again'))).toBe(sequence);
  expect(sequence.replaceWords(vocabulary.getWords('we lose again')).computeGain(lose, 1)).toBe(
    createSequence('we lose again').computeGain(lose, 1),
  );
});

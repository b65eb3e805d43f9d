import { expect, test } from 'vitest';
import { buildVocabularyTables, NeuralVocabulary } from '../../src/engine/language-model/neural/vocabulary.ts';
import { buildConfusionGraph } from '../../src/train/neural/confusion-graph.ts';
import { encodeCorpus } from '../../src/train/neural/encode-corpus.ts';
import { buildEvaluationSentences } from '../../src/train/neural/evaluation-sentences.ts';
import { selectVocabulary } from '../../src/train/neural/select-vocabulary.ts';
import { tokeniseTexts } from '../../src/train/neural/token-corpus.ts';

const LINES = ['We walk every day. An everyday walk is beleived good.', 'We walk with Mara, we walk!'];
const DICTIONARY = 'we walk every day an everyday is good with'.split(' ');
const corpus = tokeniseTexts([{ lines: Array(40).fill(LINES).flat(), weight: 1 }]);
const words = selectVocabulary(corpus, [{ role: 'dictionary', share: 1, words: DICTIONARY.map((word) => [word, 1]) }]);

test('selectVocabulary orders words by frequency, adds confusable phrases and omits frequent typos', () => {
  expect(words.slice(10, 12)).toEqual(['walk', 'we']);
  expect(words).toContain('every day');
  expect(words).not.toContain('beleived');
});

test('tokeniseTexts omits texts of weight 0', () => {
  expect(tokeniseTexts([{ lines: LINES, weight: 0 }]).keyIndexes).toEqual([]);
});

test('encodeCorpus merges some occurrences of a phrase and keeps the keys of unknown tokens', () => {
  const { ids, shapes, unknownKeys } = encodeCorpus(corpus, new NeuralVocabulary(buildVocabularyTables(words)));
  const tokens = [...ids].map((id) => words[id]);
  expect(tokens).toEqual(expect.arrayContaining(['every day', 'every', '<unknown>ed']));
  expect([...shapes.subarray(0, 3)]).toEqual([0, 1, 0]);
  const restored = tokens.map((token) => (/^<(?:name|unknown)>/.test(token) ? unknownKeys.shift() : token));
  expect(restored.join(' ')).toBe(corpus.keyIndexes.map((index) => corpus.keys[index] || '<boundary>').join(' '));
});

test('buildConfusionGraph links edits, homophones, phrases and attested sets in both directions', () => {
  const vocabulary = ['<boundary>', 'form', 'from', 'right', 'write', 'of', 'have', 'a part', 'apart', 'zebra'];
  const neighbours = buildConfusionGraph(vocabulary, [['of', 'have', 'absent']]);
  expect(neighbours).toEqual([[], [2], [1], [4], [3], [6], [5], [8], [7], []]);
});

test('buildEvaluationSentences corrects labelled errors and marks only unlabelled tokens as clean', () => {
  const edits = [{ start: 3, end: 8, correct: ['lose'] }];
  const [tokens] = buildEvaluationSentences({ text: 'We loose it', edits, other: [[9, 11]] });
  expect(tokens.map(({ key, typed, isClean }) => [key, typed, isClean])).toEqual([
    ['we', undefined, true],
    ['lose', 'loose', false],
    ['it', undefined, false],
  ]);
});

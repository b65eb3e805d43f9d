// Detection by character n-grams: by order and threshold, across corpora and languages; and correction by kind of typo.
import { CharacterNgramCounts, THRESHOLDS } from '../../src/detectors/character-ngrams.ts';
import { MAX_SUGGESTION_COUNT } from '../../src/detectors/types.ts';
import type { Checker } from '../../src/engine/checker.ts';
import { LATIN_CHARACTERS } from '../../src/languages/descriptor.ts';
import { foldWord } from '../../src/text/fold.ts';
import { spansOverlap } from '../../src/text/span.ts';
import { tokenise } from '../../src/text/tokens.ts';
import type { DataDirectory } from '../../src/train/sources/data-directory.ts';
import { formatPercent, printTable, readExamples } from './measuring.ts';

const CORPORA = {
  zu: ['ukwabelana-lowercase', 'nchlt-genre', 'vukuzenzele'],
  xh: ['memat-medical', 'nchlt-genre-government', 'nchlt-genre-magazine'],
};
const LANGUAGES = ['zu', 'xh'] as const;
/** The last two are hers, 0.002 and 0.003, read as percentages. */
const TESTED_THRESHOLDS = [3e-7, 3e-6, 1e-5, 2e-5, 3e-5];
const PUBLISHED_RELEVANCE = { substitution: '59', insertion: '30', deletion: '73', transposition: '89' };
const FOLD_COUNT = 10;

/** A word of a dev set, with Tuzet's result for it in its sentence. */
interface Trial {
  word: string;
  typo?: { kind?: string; intended: string };
  /** Undefined where Tuzet did not flag it. */
  suggested?: string[];
}

async function collectTrials(data: DataDirectory, checker: Checker, language: string): Promise<Trial[]> {
  const trials: Trial[] = [];
  for (const { text, edits } of readExamples(data, `${language}/synthetic-typos.dev`)) {
    const { issues } = await checker.check(text, { language });
    for (const token of tokenise(text)) {
      if (token.type !== 'word' || token.shape !== 'lower') continue;
      const error = edits.find((edit) => spansOverlap(edit, token));
      const suggested = issues.find((issue) => spansOverlap(issue, token))?.suggestions.map(foldWord);
      trials.push({
        word: token.key,
        typo: error && { kind: (error as { kind?: string }).kind, intended: error.correct[0] },
        suggested,
      });
    }
  }
  return trials;
}

function formatDetection(trials: Trial[], isFlagged: (trial: Trial) => boolean): string {
  const typos = trials.filter(({ typo }) => typo);
  const truePositiveCount = typos.filter(isFlagged).length;
  const trueNegativeCount = trials.filter((trial) => !trial.typo && !isFlagged(trial)).length;
  const parts = `${formatPercent(trueNegativeCount, trials.length - typos.length)}, ${formatPercent(truePositiveCount, typos.length)}`;
  return `${formatPercent(trueNegativeCount + truePositiveCount, trials.length)} (${parts})`;
}

const countNgrams = (order: number, words: string[]): CharacterNgramCounts =>
  new CharacterNgramCounts(
    order,
    words.map((word) => [word, 1]),
  );

function printCorpora(language: string, corpora: string[][], names: string[]): void {
  const getHeldOutLength = (words: string[]): number => Math.floor(words.length / FOLD_COUNT);
  const rows = corpora.map((training, index) => {
    const ngramCounts = countNgrams(3, training.slice(getHeldOutLength(training)));
    const accepted = corpora.map((test) => {
      const words = [...new Set(test.slice(0, getHeldOutLength(test)))];
      return formatPercent(words.filter((word) => ngramCounts.acceptsWord(word, THRESHOLDS[3])).length, words.length);
    });
    return [`${names[index]} (${Math.round(training.length / 1000)}k words)`, ...accepted];
  });
  printTable(
    `Across corpora (${language}): the distinct words in a held-out tenth of each that trigrams accept, in percent.`,
    ['trained on', ...names],
    rows,
  );
}

function printCorrection(trials: Trial[][], ngramCounts: CharacterNgramCounts[]): void {
  const rows = Object.entries(PUBLISHED_RELEVANCE).map(([kind, published]) => {
    const cells = trials.flatMap((entries, index) => {
      const typos = entries.filter(({ typo }) => typo?.kind === kind);
      const suggestByNgrams = ({ word }: Trial): string[] =>
        ngramCounts[index].acceptsWord(word, THRESHOLDS[3])
          ? []
          : ngramCounts[index].findSuggestions(word, THRESHOLDS[3], LATIN_CHARACTERS).slice(0, MAX_SUGGESTION_COUNT);
      return [suggestByNgrams, ({ suggested = [] }: Trial) => suggested].map((suggest) => {
        const answered = typos
          .map((trial) => ({ words: suggest(trial), intended: trial.typo?.intended ?? '' }))
          .filter(({ words }) => words.length > 0);
        return `${formatPercent(answered.length, typos.length)} / ${formatPercent(answered.filter(({ words, intended }) => words.includes(intended)).length, answered.length)}`;
      });
    });
    return [kind, published, ...cells];
  });
  printTable(
    'Typos that get a suggestion / those of them with the intended word among the first five, in percent.',
    [
      'typo',
      'published relevance (zu)',
      ...LANGUAGES.flatMap((language) => [`${language} trigrams`, `${language} Tuzet`]),
    ],
    rows,
  );
}

export async function measureKeet(data: DataDirectory, checker: Checker): Promise<void> {
  const readWords = (file: string): string[] =>
    data
      .readEvaluationLines(file)
      .join(' ')
      .toLowerCase()
      .match(/[a-z]+/g) ?? [];
  const corpora = LANGUAGES.map((language) =>
    CORPORA[language].map((name) => readWords(`corpora/${language}/${name}.txt`)),
  );
  const trials = [await collectTrials(data, checker, 'zu'), await collectTrials(data, checker, 'xh')];
  const [trigrams, quadrigrams] = [3, 4].map((order) => corpora.map((entries) => countNgrams(order, entries.flat())));
  const createRow = (name: string, ngramCounts: CharacterNgramCounts[], threshold: number): string[] => [
    name,
    ...trials.map((entries, index) =>
      formatDetection(entries, ({ word }) => !ngramCounts[index].acceptsWord(word, threshold)),
    ),
  ];
  const formatThreshold = (threshold: number): string => `${+(100 * threshold).toPrecision(1)}%`;
  printTable(
    'Accuracy on the lower-case words of the synthetic dev sets, in percent; in brackets, right words passed and typos caught.',
    ['detector', ...LANGUAGES.map((language, index) => `${language} (${trials[index].length} words)`)],
    [
      ['Published, trigrams', '89', '79'],
      ['No detector', ...trials.map((entries) => formatDetection(entries, () => false))],
      ...TESTED_THRESHOLDS.map((threshold) =>
        createRow(`Trigrams, ${formatThreshold(threshold)}`, trigrams, threshold),
      ),
      ...TESTED_THRESHOLDS.map((threshold) =>
        createRow(`Quadrigrams, ${formatThreshold(threshold)}`, quadrigrams, threshold),
      ),
      createRow(
        `The other language's trigrams, ${formatThreshold(THRESHOLDS[3])}`,
        trigrams.toReversed(),
        THRESHOLDS[3],
      ),
      ['Tuzet', ...trials.map((entries) => formatDetection(entries, ({ suggested }) => suggested !== undefined))],
    ],
  );
  for (const [index, language] of LANGUAGES.entries()) printCorpora(language, corpora[index], CORPORA[language]);
  printCorrection(trials, trigrams);
}

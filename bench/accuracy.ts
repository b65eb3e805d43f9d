// Accuracy beside the peers, by component, and by confidence: npm run bench:accuracy -- KIT
import { writeFileSync } from 'node:fs';
import type { Checker, CheckOptions, Issue } from '../src/engine/index.ts';
import { createChecker } from '../src/library/open-models.ts';
import { SENSITIVITIES } from '../src/protocol/preferences.ts';
import { spansOverlap } from '../src/text/span.ts';
import type { LabelledExample } from '../src/train/training-data.ts';
import { ABLATIONS, createAblatedChecker } from './accuracy/ablations.ts';
import { drawChart, type Series } from './accuracy/chart.ts';
import { findPeerCommands, readDevSet, referee, type Score } from './kit.ts';
import { correctsError, formatPercent, type Prediction, printTable } from './papers/measuring.ts';

const listErrorSets = (language: string, names: string): string[] =>
  names
    .split(' ')
    .map((name) => `errors/${language}/${name.endsWith('.tsv') ? name.replace('.', '.dev.') : `${name}.dev.jsonl`}`);
const listCleanSets = (language: string, names: string): string[] =>
  names.split(' ').map((name) => `clean/${language}/${name}.dev.txt`);

/** English running text with real errors, on which the charts are drawn. */
const POOLED = listErrorSets('en', 'ewt rocs-reddit jfleg');
const ENGLISH = [
  ...POOLED,
  ...listErrorSets('en', 'cweb holbrook wiki-realword planted everyday toefl-spell.tsv wikipedia.tsv aspell.tsv'),
  ...listCleanSets('en', 'ntrex-news govuk-british nodejs-docs tatoeba-heldout tweets-unchanged'),
];
const OTHERS = [
  ...listErrorSets('kk', 'krcs synthetic-typos synthetic-bare-letters'),
  ...listCleanSets('kk', 'ntrex tatoeba'),
  ...listErrorSets('et', 'estgec-l2 tartu-l2 ewt synthetic-typos synthetic-bare-letters'),
  ...listCleanSets('et', 'everyday ntrex'),
  ...listErrorSets('ru', 'livejournal'),
  ...listCleanSets('ru', 'ntrex'),
  ...['zu', 'xh'].flatMap((code) => [
    ...listErrorSets(code, 'proofread synthetic-typos'),
    ...listCleanSets(code, 'news-isolezwe conversation-injongo'),
  ]),
];
const CONFIDENCE_BINS = [0, 0.2, 0.35, 0.5, 0.65, 0.8, 0.9, 0.97, 1.01];

async function checkExamples(checker: Checker, examples: LabelledExample[], options: CheckOptions): Promise<Issue[][]> {
  const results: Issue[][] = [];
  for (const { text } of examples) results.push((await checker.check(text, options)).issues);
  return results;
}

const getSetName = (set: string): string => set.replace(/^\w+\/|\.dev\..*/g, '');
const formatScore = ({ found, top1, falseAlarmsPer1000 }: Score, set = ''): string =>
  `${found?.toFixed(0) ?? '–'} / ${top1?.toFixed(1) ?? '–'} / ${set.endsWith('.tsv') ? '–' : falseAlarmsPer1000.toFixed(1)}`;
const saveChart = (name: string, svg: string): void =>
  writeFileSync(new URL(`../docs/images/${name}.svg`, import.meta.url), svg);

const checker = await createChecker();
const scoreExamples = async (
  examples: LabelledExample[],
  options: CheckOptions,
  scoredChecker = checker,
): Promise<Score> => referee.score(examples, await checkExamples(scoredChecker, examples, options));
const pooled = POOLED.flatMap(readDevSet);

async function compareWithPeers(): Promise<void> {
  const peers = findPeerCommands().map(([name, command]) => ({
    name,
    predictions: new Map(
      ENGLISH.map((set): [string, Prediction[][]] => [
        set,
        referee.runChecker(
          command,
          readDevSet(set).map(({ text }) => text),
        ),
      ]),
    ),
  }));
  const rows: string[][] = [];
  for (const set of ENGLISH) {
    const examples = readDevSet(set);
    const scores = [
      await scoreExamples(examples, set.endsWith('.tsv') ? { language: 'en' } : {}),
      ...peers.map(({ predictions }) => referee.score(examples, predictions.get(set) ?? [])),
    ];
    rows.push([getSetName(set), `${scores[0].errors || '–'}`, ...scores.map((score) => formatScore(score, set))]);
  }
  const ours: Score[] = [];
  for (const sensitivity of SENSITIVITIES) ours.push(await scoreExamples(pooled, { sensitivity }));
  const theirs = peers.map(({ predictions }) =>
    referee.score(
      pooled,
      POOLED.flatMap((set) => predictions.get(set) ?? []),
    ),
  );
  rows.push(['first three, pooled', `${ours[1].errors}`, ...[ours[1], ...theirs].map((score) => formatScore(score))]);
  printTable(
    'English: % of errors found / % fixed / false alarms in 1000 words',
    ['set', 'errors', 'Tuzet', ...peers.map(({ name }) => name)],
    rows,
  );
  const toPoint = ({ falseAlarmsPer1000, top1 }: Score): [number, number] => [falseAlarmsPer1000, top1 ?? 0];
  const series: Series[] = [
    { name: 'Tuzet: Careful, Balanced, Thorough', points: ours.map(toPoint), style: 'ours' },
    ...theirs.map((score, i): Series => ({ name: peers[i].name, points: [toPoint(score)], style: 'peer' })),
  ];
  const max = 5 * Math.ceil(Math.max(...[...ours, ...theirs].map((score) => score.falseAlarmsPer1000)) / 5 + 0.6);
  saveChart(
    'accuracy',
    drawChart(
      { title: 'False alarms in 1000 words', max, step: 5 },
      { title: 'Errors fixed, %', max: 100, step: 20 },
      series,
    ),
  );
}

async function measureOtherLanguages(): Promise<void> {
  const rows: string[][] = [];
  for (const set of OTHERS) {
    const examples = readDevSet(set);
    const [chosen, detected] = [
      await scoreExamples(examples, { language: set.split('/')[1] }),
      await scoreExamples(examples, {}),
    ];
    rows.push([getSetName(set), `${chosen.errors || '–'}`, formatScore(chosen), formatScore(detected)]);
  }
  printTable('The other languages', ['set', 'errors', 'language chosen', 'Automatic'], rows);
}

async function measureAblations(): Promise<void> {
  const rows = [['nothing', formatScore(await scoreExamples(pooled, { language: 'en' }))]];
  for (const name of Object.keys(ABLATIONS))
    rows.push([name, formatScore(await scoreExamples(pooled, { language: 'en' }, await createAblatedChecker(name)))]);
  printTable('The pooled sets with one part switched off', ['switched off', 'found / fixed / false alarms'], rows);
}

async function measureCalibration(): Promise<void> {
  const results = await checkExamples(checker, pooled, { language: 'en' });
  const judged = pooled.flatMap(({ text, edits, other = [] }, i) =>
    results[i]
      .filter(
        (issue) =>
          edits.some((edit) => spansOverlap(edit, issue)) ||
          !other.some(([start, end]) => spansOverlap({ start, end }, issue)),
      )
      .map((issue) => ({
        ...issue,
        right: edits.some((edit) => correctsError(text, issue, issue.suggestions[0], edit)),
      })),
  );
  const points = CONFIDENCE_BINS.slice(1).flatMap((upper, i): [number, number][] => {
    const bin = judged.filter(({ confidence }) => confidence >= CONFIDENCE_BINS[i] && confidence < upper);
    const computeMean = (values: number[]): number =>
      (100 * values.reduce((sum, value) => sum + value, 0)) / bin.length;
    return bin.length < 10
      ? []
      : [[computeMean(bin.map(({ confidence }) => confidence)), computeMean(bin.map(({ right }) => +right))]];
  });
  const createAxis = (title: string): { title: string; max: number; step: number } => ({ title, max: 100, step: 20 });
  const diagonal: Series = {
    name: '',
    points: [
      [0, 0],
      [100, 100],
    ],
    style: 'guide',
  };
  saveChart(
    'reliability',
    drawChart(createAxis('Confidence, %'), createAxis('First suggestion right, %'), [
      diagonal,
      { name: '', points, style: 'ours' },
    ]),
  );
  const sure = judged.filter((issue) => issue.sure);
  console.log(
    `Fix all takes ${sure.length} of ${judged.length} predictions; ${formatPercent(sure.filter(({ right }) => right).length, sure.length)}% are right.`,
  );
}

for (const measure of [compareWithPeers, measureOtherLanguages, measureAblations, measureCalibration]) await measure();

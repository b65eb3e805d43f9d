// The engine in this process: its slowest answers, its memory, and how it scales.
import { statSync } from 'node:fs';
import { Checker } from '../../src/engine/checker.ts';
import type { ModelFile, ModelFiles } from '../../src/engine/types.ts';
import { packagedModelPaths } from '../../src/library/model-paths.ts';
import { openModels } from '../../src/library/open-models.ts';
import { FOREIGN_MODEL_CODE } from '../../src/model/tables.ts';
import { Random } from '../../src/train/random.ts';
import { countWords } from '../../src/train/ranker/predictions.ts';
import { printTable } from '../papers/measuring.ts';
import { formatNumber, readTexts } from './commands.ts';

const SENTENCE_WORDS = 30;

/** Returns worst-case words and sentences: random letters, real words run together, and one letter repeated. */
function generateAdversarialTexts(texts: string[]): string[] {
  const random = new Random(9);
  const words =
    texts
      .join(' ')
      .toLowerCase()
      .match(/\p{L}+/gu) ?? [];
  const letters = [...words.slice(0, 500).join('')];
  const generateLetters = (length: number): string =>
    Array.from({ length }, () => random.pickUniform(letters)).join('');
  const generateWord = (): string =>
    random.pickUniform([
      generateLetters(3 + random.nextInt(12)),
      generateLetters(64),
      random.pickUniform(words) + random.pickUniform(words),
      generateLetters(1).repeat(40),
    ]);
  const generateSentence = (): string =>
    Array.from({ length: SENTENCE_WORDS }, (_, i) => (i % 3 === 2 ? generateWord() : random.pickUniform(words))).join(
      ' ',
    );
  return [...Array.from({ length: 200 }, generateWord), ...Array.from({ length: 50 }, generateSentence)];
}

function measureMemory(): number {
  globalThis.gc?.();
  globalThis.gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** Reports the size of each part of a model that is read. A text may load the models of several languages. */
function countReads(files: ModelFiles, reportSize: (size: number) => void): ModelFiles {
  const wrapFile = (file: ModelFile): ModelFile => ({
    size: file.size,
    slice: (start, end) => {
      reportSize(end - start);
      return file.slice(start, end);
    },
  });
  return Object.fromEntries(Object.entries(files).map(([code, open]) => [code, () => open().then(wrapFile)]));
}

async function measureLanguage(language: string, path: string): Promise<string[]> {
  const texts = readTexts(language);
  const before = measureMemory();
  let loadedSize = 0;
  const checker = new Checker(
    countReads(await openModels(), (size) => {
      loadedSize += size;
    }),
  );
  const timeCheck = async (text: string): Promise<number> => {
    const start = performance.now();
    await checker.check(text, { language });
    return performance.now() - start;
  };
  const timeChecks = async (inputs: string[]): Promise<number[]> => {
    const times: number[] = [];
    for (const text of inputs) times.push(await timeCheck(text));
    return times.sort((a, b) => b - a);
  };
  await timeCheck(texts[0]);
  const times = await timeChecks(texts);
  const { size } = statSync(path);
  const memory = measureMemory() - before - loadedSize;
  const [worstCaseMs] = await timeChecks(generateAdversarialTexts(texts));
  const tenths = Object.values(Object.groupBy(texts, (_, index) => Math.floor((10 * index) / texts.length)));
  const tenthTimes = await timeChecks(tenths.map((part) => part?.join(' ') ?? ''));
  const scaling = (await timeCheck(texts.join(' '))) / tenthTimes.reduce((sum, time) => sum + time, 0);
  const perSecond = (1000 * countWords(texts.join(' '))) / times.reduce((sum, time) => sum + time, 0);
  return [
    language,
    ...[perSecond, times[Math.floor(times.length / 100)], worstCaseMs, scaling, size / 1e6, memory / 1e6].map(
      formatNumber,
    ),
  ];
}

export async function timeLibrary(): Promise<void> {
  const rows: string[][] = [];
  for (const [language, path] of Object.entries(packagedModelPaths())) {
    if (language !== FOREIGN_MODEL_CODE) rows.push(await measureLanguage(language, path));
  }
  const header = [
    'language',
    'words/s',
    'line, p99, ms',
    'slowest odd input, ms',
    'time a word at 10× the length',
    'model, MB',
    'other memory, MB',
  ];
  printTable('Library', header, rows);
}

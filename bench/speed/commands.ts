// Whole processes on the same texts. Start-up is the answer to one short line, and is taken off the throughput.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { countWords } from '../../src/train/ranker/predictions.ts';
import { findPeerCommands, readDevSet } from '../kit.ts';
import { printTable } from '../papers/measuring.ts';

export const TUZET: string = `node '${fileURLToPath(new URL('../../dist/node/cli.js', import.meta.url))}'`;
const RUN_COUNT = 3;
/** A run this long is steady enough to need no repeat. */
const LONG_RUN_MS = 8000;

const SETS: Record<string, string[]> = {
  en: ['ewt', 'rocs-reddit', 'jfleg'],
  kk: ['krcs', 'synthetic-typos'],
  et: ['estgec-l2', 'ewt', 'synthetic-typos', 'tartu-l2'],
  ru: ['livejournal'],
  zu: ['flores-fix', 'synthetic-typos'],
  xh: ['isixhosa-click', 'synthetic-typos'],
};

export function readTexts(language: string, sets = SETS[language]): string[] {
  return sets.flatMap((set) => readDevSet(`errors/${language}/${set}.dev.jsonl`)).map(({ text }) => text);
}

export const formatNumber = (value: number): string => Number(value.toPrecision(3)).toLocaleString('en');

export function timeCommand(command: string, texts: string[]): number {
  let best = Infinity;
  for (let run = 0; run < RUN_COUNT && !(best < Infinity && best > LONG_RUN_MS); run++) {
    const start = performance.now();
    const { status, stderr } = spawnSync(command, {
      shell: true,
      input: `${texts.join('\n')}\n`,
      stdio: ['pipe', 'ignore', 'pipe'],
    });
    if (status !== 0) throw new Error(`${command}: ${stderr}`);
    best = Math.min(best, performance.now() - start);
  }
  return best;
}

function measureCommand(name: string, command: string, texts: string[]): string[] {
  const startUpMs = timeCommand(command, [texts[0].split(' ').slice(0, 3).join(' ')]);
  const perSecond = (1000 * countWords(texts.join(' '))) / (timeCommand(command, texts) - startUpMs);
  return [name, formatNumber(countWords(texts.join(' '))), formatNumber(perSecond), formatNumber(startUpMs)];
}

export function timeCommands(): void {
  const measureTuzet = (command: string, language: string, texts = readTexts(language)): string[] =>
    measureCommand(`\`${command} --lang ${language}\``, `${TUZET} ${command} --jsonl --lang ${language}`, texts);
  printTable(
    'Commands',
    ['command', 'words', 'words/s', 'start-up, ms'],
    [
      ...findPeerCommands().map(([name, command]) => measureCommand(name, command, readTexts('en'))),
      measureTuzet('check', 'en'),
      measureTuzet('check', 'auto', readTexts('en')),
      measureTuzet('check', 'en', readTexts('en', ['cweb'])),
      ...['kk', 'ru', 'et', 'zu', 'xh'].map((language) => measureTuzet('check', language)),
      ...['en', 'kk'].map((language) => measureTuzet('normalise', language)),
      ...['en', 'kk', 'et', 'zu', 'xh'].map((language) => measureTuzet('lemmatise', language)),
    ],
  );
}

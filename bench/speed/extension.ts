// The popup, the content script's size, and training a pack.
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { countWords } from '../../src/train/ranker/predictions.ts';
import { DataDirectory } from '../../src/train/sources/data-directory.ts';
import { Session } from '../../test/browser/harness.ts';
import { dataPath } from '../kit.ts';
import { printTable } from '../papers/measuring.ts';
import { formatNumber, TUZET, timeCommand } from './commands.ts';

const EXTENSION = new URL('../../dist/chrome/', import.meta.url);
const POPUP_RUNS = 5;

function measureContentScript(): number {
  const manifest: { content_scripts: { js: string[] }[] } = JSON.parse(
    readFileSync(new URL('manifest.json', EXTENSION), 'utf8'),
  );
  return manifest.content_scripts[0].js.reduce((sum, file) => sum + statSync(new URL(file, EXTENSION)).size, 0);
}

/** The median time from opening the popup until its controls are there. */
async function timePopup(): Promise<number> {
  const session = await Session.launch('chrome');
  try {
    const times: number[] = [];
    const page = await session.openPopup();
    await page.evaluateOnNewDocument(`window.ready = new Promise((resolve) => new MutationObserver(() => {
      if (document.querySelector('select')) resolve(performance.now());
    }).observe(document, { childList: true, subtree: true }))`);
    for (let run = 0; run < POPUP_RUNS; run++) {
      await page.reload();
      times.push((await page.evaluate('ready')) as number);
    }
    return times.sort((a, b) => a - b)[POPUP_RUNS >> 1];
  } finally {
    await session.close();
  }
}

function timePackTraining(corpora: string[]): string[] {
  const directory = mkdtempSync(join(tmpdir(), 'tuzet-bench-'));
  try {
    const lines = corpora.flatMap((name) => new DataDirectory(dataPath).readLines(`corpora/ru/${name}.txt`));
    writeFileSync(join(directory, 'text.txt'), lines.join('\n'));
    const time = timeCommand(
      `${TUZET} train '${directory}' --code ru --name Русский --out '${join(directory, 'ru.tzm')}'`,
      [],
    );
    return [
      `\`train\` on ${formatNumber(countWords(lines.join(' ')))} Russian words`,
      `${formatNumber(time / 1000)} s`,
    ];
  } finally {
    rmSync(directory, { recursive: true });
  }
}

export async function timeExtension(): Promise<void> {
  printTable(
    'The rest',
    ['what', 'figure'],
    [
      ['content script, minified', `${formatNumber(measureContentScript() / 1000)} kB`],
      ['popup opened to controls shown', `${formatNumber(await timePopup())} ms`],
      timePackTraining(['taiga']),
      timePackTraining(['taiga', 'commonvoice', 'tatoeba']),
    ],
  );
}

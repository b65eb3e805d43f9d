// What Tuzet costs a user in Chromium, beside the same pages with no extension. Build the extension first.
// With --autocorrect, "Correct as I type" is on, and the mark of a correction counts as an underline.
// --only PATTERN selects cases by names such as "textarea, 10,000 words: measurePaste".
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { BrowserFixture } from '../test/browser/page/fixture.ts';
import type { Tab } from '../test/browser/page/tab.ts';
import type { EditorName } from '../test/gallery/catalogue.ts';
import { createDraft, TYPO_SENTENCE_START, TYPOS } from './typing/texts.ts';
import { traceKeys } from './typing/trace.ts';

const { values: flags } = parseArgs({
  options: { autocorrect: { type: 'boolean', default: false }, only: { type: 'string', default: '' } },
  // bench/speed.ts imports this module under arguments of its own.
  strict: false,
});
const CASE_FILTER = new RegExp(String(flags.only));
const EDITORS: EditorName[] = ['textarea', 'lexical'];
const SIZES = { post: 60, '10,000 words': 10_000 };
/** A fast typist. */
const KEY_DELAY_MS = 60;
const COLD_RUN_COUNT = 8;
const PASTE_RUN_COUNT = 3;
const IS_AUTOCORRECT_ON = flags.autocorrect === true;
/** One word in ten is a misspelling that autocorrect fixes. */
const MISSPELT_TEXT =
  ' We left before dawn becuase the road would be closed. My neighbour will recieve a letter from the council soon.' +
  ' It rained all day, which was definately not the plan. They painted the kitchen and then my freind went home.';

type Figures = Record<string, number>;

function getPercentile(values: number[], fraction: number): number {
  const sorted = values.filter(Number.isFinite).sort((a, b) => a - b);
  return sorted[Math.ceil(sorted.length * fraction) - 1];
}

/** Milliseconds from the last key that `action` presses to the next underline; NaN if nothing is flagged. */
async function measureTimeToUnderline({ page }: Tab, action: () => Promise<void>): Promise<number> {
  await page.evaluate(`window.drawn = new Promise((resolve) => {
    setTimeout(resolve, 5000, NaN);
    addEventListener('keydown', (event) => { window.pressed = event.timeStamp; }, true);
    document.addEventListener('probe-drawn', () => resolve(performance.now() - pressed), { once: true });
  }); document.dispatchEvent(new Event('probe-watch'))`);
  await action();
  return page.evaluate('drawn') as Promise<number>;
}

async function openDraft(fixture: BrowserFixture, editor: EditorName, wordCount: number): Promise<Tab> {
  const tab = await fixture.openEditor(editor, createDraft(wordCount));
  await tab.pressKeys('Control+End');
  await sleep(wordCount > 1000 ? 5000 : 1500);
  return tab;
}

/** Runs in the page. Puts the caret before the middle paragraph's `sentence`, and scrolls to it. */
function moveCaretBefore(sentence: string): void {
  const field = document.activeElement as HTMLElement;
  if (field instanceof HTMLTextAreaElement) {
    const offset = field.value.indexOf(sentence, field.value.length / 2);
    field.setSelectionRange(offset, offset);
    field.scrollTop = (field.scrollHeight * offset) / field.value.length - field.clientHeight / 2;
    return;
  }
  const paragraph = field.children[field.childElementCount >> 1];
  const node = document.createTreeWalker(paragraph, NodeFilter.SHOW_TEXT).nextNode() as Text;
  getSelection()?.collapse(node, node.data.indexOf(sentence));
  paragraph.scrollIntoView({ block: 'center' });
}

async function measureKeys({ page }: Tab, label: string): Promise<Figures> {
  const costs = await traceKeys(page, () =>
    page.keyboard.type(IS_AUTOCORRECT_ON ? MISSPELT_TEXT : ` ${createDraft(60).slice(-200)}`, { delay: KEY_DELAY_MS }),
  );
  const getP95 = (part: 'ours' | 'whole'): number =>
    getPercentile(
      costs.map((cost) => cost[part]),
      0.95,
    );
  return {
    [`${label}: Tuzet's work, p95`]: getP95('ours'),
    [`${label}: all of the page's thread, p95`]: getP95('whole'),
  };
}

async function measureKeysAtEnd(fixture: BrowserFixture, editor: EditorName, wordCount: number): Promise<Figures> {
  return measureKeys(await openDraft(fixture, editor, wordCount), 'key at the end');
}

/** Each key moves the underline that follows the caret. */
async function measureKeysInside(fixture: BrowserFixture, editor: EditorName, wordCount: number): Promise<Figures> {
  const tab = await openDraft(fixture, editor, wordCount);
  await tab.page.evaluate(moveCaretBefore, TYPO_SENTENCE_START);
  await sleep(1000);
  return measureKeys(tab, 'key before an underline');
}

async function measureUnderlines(fixture: BrowserFixture, editor: EditorName, wordCount: number): Promise<Figures> {
  const tab = await openDraft(fixture, editor, wordCount);
  const typeTypo = async (typo: string, beforeSpace: () => Promise<void>): Promise<number> => {
    await tab.page.keyboard.type('We saw the ', { delay: KEY_DELAY_MS / 4 });
    await beforeSpace();
    await tab.page.keyboard.type(typo, { delay: KEY_DELAY_MS / 2 });
    const time = await measureTimeToUnderline(tab, () => tab.type(' '));
    await tab.type('there. ');
    return time;
  };
  await tab.pressKeys('Enter');
  const warm = [];
  for (const typo of TYPOS) warm.push(await typeTypo(typo, async () => {}));
  await tab.pressKeys('Enter');
  const cold = [];
  for (const typo of TYPOS.slice(0, COLD_RUN_COUNT)) {
    cold.push(await typeTypo(typo, () => sleep(200).then(() => fixture.session.stopWorker())));
  }
  return {
    'word to underline, warm, p95': getPercentile(warm, 0.95),
    'word to underline, worker stopped, median': getPercentile(cold, 0.5),
    'word to underline, worker stopped, worst': getPercentile(cold, 1),
  };
}

async function measurePaste(
  fixture: BrowserFixture,
  editor: EditorName,
  wordCount: number,
  isInstalled: boolean,
): Promise<Figures> {
  const source = await fixture.openPage(`<textarea readonly>${createDraft(wordCount)}</textarea>`);
  await source.pressKeys('Control+a', 'Control+c');
  const drawn: number[] = [];
  const longest: number[] = [];
  for (let run = 0; run < PASTE_RUN_COUNT; run++) {
    const tab = await openDraft(fixture, editor, 0);
    const paste = (): Promise<void> => tab.pressKeys('Control+v');
    const costs = await traceKeys(tab.page, async () => {
      if (isInstalled) drawn.push(await measureTimeToUnderline(tab, paste));
      else await paste();
      await sleep(1500);
    });
    longest.push(Math.max(...costs.map((cost) => cost.longestTask)));
  }
  const figures = { 'paste: longest task, median': getPercentile(longest, 0.5) };
  return isInstalled ? { ...figures, 'paste to underlines, median': getPercentile(drawn, 0.5) } : figures;
}

/** The figures for each editor and size. */
async function measureAll(isInstalled: boolean): Promise<Record<string, Figures>> {
  const fixture = new BrowserFixture();
  await fixture.start('chrome', { install: isInstalled });
  if (isInstalled)
    await fixture.session.sendRequest({ type: 'updatePreferences', preferences: { autocorrect: IS_AUTOCORRECT_ON } });
  const columns: Record<string, Figures> = {};
  try {
    for (const editor of EDITORS) {
      for (const [size, wordCount] of Object.entries(SIZES)) {
        const figures: Figures = {};
        for (const measureRows of isInstalled
          ? [measureKeysAtEnd, measureKeysInside, measureUnderlines, measurePaste]
          : [measureKeysAtEnd, measureKeysInside, measurePaste]) {
          if (!CASE_FILTER.test(`${editor}, ${size}: ${measureRows.name}`)) continue;
          Object.assign(figures, await measureRows(fixture, editor, wordCount, isInstalled));
          await fixture.closeTabs();
        }
        columns[`${editor}, ${size}`] = figures;
      }
    }
  } finally {
    await fixture.stop();
  }
  return columns;
}

const withTuzet = await measureAll(true);
const without = await measureAll(false);
const names = Object.keys(withTuzet).filter((name) => Object.keys(withTuzet[name]).length > 0);
const formatTime = (time: number): string => time.toFixed(time < 10 ? 1 : 0);
const rows = Object.keys(withTuzet[names[0]]).map((row) => [
  row,
  ...names.map(
    (name) => formatTime(withTuzet[name][row]) + (without[name][row] ? ` (${formatTime(without[name][row])})` : ''),
  ),
]);
const heading = ['milliseconds (with no extension)', ...names];
for (const cells of [heading, heading.map(() => '---'), ...rows]) console.log(`| ${cells.join(' | ')} |`);

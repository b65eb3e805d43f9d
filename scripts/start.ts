// `npm start`: opens a browser with Tuzet on its practice page, or shows it in the terminal where there is no display.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import type { CheckResult } from '../src/engine/types.ts';
import { SAMPLES } from '../src/popup/first-run/samples.ts';
import { launchBrowser } from './browsers.ts';
import { CACHE, CLI, DIST } from './paths.ts';

const HOW_TO_LOAD = `To use Tuzet in your own browser:
  Chrome, Chromium, Edge   open chrome://extensions, turn on Developer mode, press "Load unpacked"
                           and choose ${join(DIST, 'chrome')}
  Firefox                  open about:debugging#/runtime/this-firefox, press "Load Temporary Add-on"
                           and choose ${join(DIST, 'firefox', 'manifest.json')}
To check a file:           node ${CLI} check FILE`;

function hasDisplay(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

function showInTerminal(): void {
  console.log('\nThere is no display, so here is Tuzet in the terminal.\n');
  for (const { name, text } of SAMPLES) {
    const { stdout, stderr, status } = spawnSync(process.execPath, [CLI, 'check', '--jsonl'], { input: text });
    if (status !== 0) throw new Error(String(stderr));
    const { issues } = JSON.parse(String(stdout)) as CheckResult;
    const fixed = issues.reduceRight(
      (draft, { start, end, suggestions }) =>
        suggestions.length > 0 ? draft.slice(0, start) + suggestions[0] + draft.slice(end) : draft,
      text,
    );
    console.log(`${name}\n  typed      ${text}\n  corrected  ${fixed}\n`);
  }
}

async function showInBrowser(): Promise<void> {
  const browser = await launchBrowser('chrome', {
    headless: false,
    defaultViewport: null,
    userDataDir: join(CACHE, 'profile'),
  });
  const blankTabs = await browser.pages();
  await browser.installExtension(join(DIST, 'chrome'));
  await browser.waitForTarget((target) => target.url().endsWith('/welcome.html'));
  for (const tab of blankTabs) await tab.close();
  console.log('\nTuzet is running in the new browser window. Close the window to stop.\n');
}

if (hasDisplay()) await showInBrowser();
else showInTerminal();
console.log(HOW_TO_LOAD);

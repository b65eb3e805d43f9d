// Saves a screenshot of every interface state in each theme: node test/browser/screenshots.ts DIRECTORY [THEME...]
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { BROWSERS } from './harness.ts';
import { BrowserFixture } from './page/fixture.ts';
import { enterState, INTERFACE_STATES } from './page/interface-states.ts';

const DESKTOP = { width: 900, height: 620 };
const LIGHT = 'body { background: #f3f4f6 }';
const DARK = 'body, textarea { background: #15202b; color: #e7e9ea }';
const THEMES = {
  light: { styles: LIGHT, viewport: DESKTOP },
  dark: { styles: DARK, viewport: DESKTOP },
  forced: { styles: LIGHT, viewport: DESKTOP, features: [{ name: 'forced-colors', value: 'active' }] },
  zoom: { styles: LIGHT, viewport: { width: 640, height: 360, deviceScaleFactor: 2 } },
  phone: { styles: LIGHT, viewport: { width: 360, height: 640, hasTouch: true, deviceScaleFactor: 2 } },
};
const FIELD = '<textarea rows="6" style="max-width: 100%; box-sizing: border-box; border-radius: 8px"></textarea>';

const [directory, ...selectedThemes] = process.argv.slice(2);
await mkdir(directory, { recursive: true });
const fixture = new BrowserFixture();
await fixture.start(BROWSERS[0], { pinsSure: true });
try {
  for (const theme of selectedThemes.length > 0 ? selectedThemes : Object.keys(THEMES)) {
    const { styles, viewport, features } = THEMES[theme];
    for (const [name, state] of Object.entries(INTERFACE_STATES)) {
      const tab = await fixture.openPage(`<style>${styles}</style>${FIELD}`);
      await tab.page.setViewport(viewport);
      await tab.page.focus('textarea');
      if (features) await (await tab.page.createCDPSession()).send('Emulation.setEmulatedMedia', { features });
      await enterState(tab, fixture.session, state);
      await sleep(250);
      await tab.page.screenshot({ path: join(directory, `${theme}-${name}.png`) });
      await fixture.closeTabs();
    }
  }
} finally {
  await fixture.stop();
}

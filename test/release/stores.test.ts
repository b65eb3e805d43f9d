import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { version } from '../../package.json';
import { DIST } from '../../scripts/paths.ts';
import { packagedModelPaths } from '../../src/library/model-paths.ts';

const read = (...path: string[]) => readFileSync(join(...path), 'utf8');

test('web-ext finds no error, and both zips hold the extension', { timeout: 300_000 }, () => {
  const output = execFileSync(process.execPath, ['scripts/release.ts'], { encoding: 'utf8' });
  expect(output).toMatch(/errors\s+0/);
  for (const browser of ['chrome', 'firefox']) {
    // A zip lists its names in plain text.
    const zip = readFileSync(join(DIST, 'release', `tuzet-${version}-${browser}.zip`));
    const names = readdirSync(join(DIST, browser), { recursive: true, encoding: 'utf8' });
    expect(names).toContain('models/en.tzm');
    expect(names.filter((name) => !zip.includes(name))).toEqual([]);
  }
});

test.each(['chrome', 'firefox'])('the %s build explains its permissions and carries its licences', (browser) => {
  const manifest = JSON.parse(read(DIST, browser, 'manifest.json'));
  for (const permission of [...manifest.permissions, ...manifest.host_permissions]) {
    expect(read('docs/privacy.md')).toContain(`\`${permission}\``);
  }
  expect(manifest.version).toBe(version);
  expect(manifest.web_accessible_resources ?? []).toEqual([]);
  expect(statSync(join(DIST, browser, manifest.content_scripts[0].js[0])).size).toBeLessThan(75_000);
  for (const code of Object.keys(packagedModelPaths())) {
    expect(read(DIST, browser, 'licences.txt')).toContain(read('models', `${code}.credits.md`));
  }
  expect(read(DIST, browser, 'licences.txt')).toContain(read('models', 'GPL-3.0.txt'));
  expect(read(DIST, browser, 'licences.txt')).toContain(read('NOTICE'));
  for (const library of ['idb', 'preact', 'webextension-polyfill']) {
    expect(read(DIST, browser, 'third-party.txt')).toContain(`## ${library}`);
  }
});

// The package as its users get it, installed outside the checkout in a new Vite application.
import { execFileSync, spawn } from 'node:child_process';
import { cpSync, existsSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser } from 'puppeteer-core';
import { version as viteVersion } from 'vite';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { launchBrowser } from '../../../scripts/browsers.ts';
import { scratch, writeTestFile } from '../../cli/tuzet.ts';
import { BROWSERS, waitUntil } from '../harness.ts';
import { openApp, writeApp } from './app.ts';

const INSTALL_TIMEOUT_MS = 600_000;
const NODE_SCRIPT = `import { createChecker, type Issue } from 'tuzet';
import { attachSpellchecker, type SpellcheckerOptions } from 'tuzet/web';
const issues: Issue[] = (await (await createChecker()).check('I will recieve the letter.')).issues;
console.log(issues[0].suggestions[0], typeof attachSpellchecker);
// @ts-expect-error: the types are the engine's own
issues[0].start satisfies string;
// @ts-expect-error: not a sensitivity
({ sensitivity: 'high' }) satisfies SpellcheckerOptions;`;
const APP_SCRIPT = `import { createChecker } from 'tuzet';
import { attachSpellchecker } from 'tuzet/web';
attachSpellchecker(document.querySelector('textarea'));
window.checkText = async (text) => (await (await createChecker()).check(text)).issues[0].suggestions[0];
window.isReady = true;`;

const clone = join(scratch, 'clone');
const env = { ...process.env, TUZET_DIST: 'dist', NODE_ENV: undefined, NO_COLOR: '1' };
const runCommand = (cwd: string, command: string, args: string[], input = '') =>
  execFileSync(command, args, { cwd, input, encoding: 'utf8', env });
const browsers = new Map<string, Browser>();

// The working tree is copied, since packing rebuilds the files that other tests use.
beforeAll(async () => {
  const paths = runCommand('.', 'git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard']).split('\0');
  for (const path of paths) if (existsSync(path)) cpSync(path, join(clone, path));
  runCommand(clone, 'git', ['init', '-q']);
  runCommand(clone, 'git', ['-c', 'core.compression=0', 'add', '.']);
  runCommand(clone, 'git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.org', 'commit', '-qm', 'Copy']);
  for (const name of BROWSERS) browsers.set(name, await launchBrowser(name, { timeout: 120_000 }));
});
afterAll(async () => {
  for (const browser of browsers.values()) await browser.close();
});

function packTarball(): string {
  symlinkSync(resolve('node_modules'), join(clone, 'node_modules'));
  return join(clone, runCommand(clone, 'npm', ['pack', '--silent']).trim().split('\n').at(-1));
}

/** Runs the application's own Vite until the test ends, and returns its URL. */
async function startVite(cwd: string, args: string[]): Promise<string> {
  const options = ['--host', '127.0.0.1', '--port', '0'];
  const server = spawn(process.execPath, ['node_modules/vite/bin/vite.js', ...args, ...options], { cwd, env });
  onTestFinished(() => void server.kill());
  let output = '';
  server.stdout.on('data', (chunk) => {
    output += chunk;
  });
  return waitUntil(() => output.match(/http:\S+(?=\s)/)?.[0], 'the URL of the server');
}

async function expectWorkingApp(url: string): Promise<void> {
  for (const browser of browsers.values()) {
    await using app = await openApp(browser, url);
    await app.tab.page.type('textarea', 'I will recieve the letter. ');
    await app.tab.applyFix('recieve', 'receive');
    expect(await app.tab.getText()).toBe('I will receive the letter. ');
    expect(await app.tab.evaluate(`checkText('We will definately come to the party.')`)).toBe('definitely');
    expect(app.errors).toEqual([]);
  }
}

describe.each([
  { source: 'the tarball', getSpecifier: packTarball, bases: ['/', '/my/app/'] },
  { source: 'a git URL', getSpecifier: () => `git+${pathToFileURL(clone)}`, bases: ['/'] },
])('installed from $source', ({ source, getSpecifier, bases }) => {
  const directoryName = source.replaceAll(' ', '-');
  const project = join(scratch, directoryName);

  beforeAll(() => {
    writeApp(project, APP_SCRIPT);
    writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
    const packages = [getSpecifier(), `vite@${viteVersion}`];
    runCommand(project, 'npm', ['install', '--no-audit', '--no-fund', '--prefer-offline', ...packages]);
  }, INSTALL_TIMEOUT_MS);

  test('the command works, and the licence is included', () => {
    const runTuzet = (args: string[], input = '') => runCommand(project, 'node_modules/.bin/tuzet', args, input);
    expect(runTuzet(['check', '--jsonl'], 'I will recieve it.')).toContain('"receive"');
    expect(runTuzet(['lemmatise', '--jsonl'], 'The dogs are here.')).toContain('"dog"');
    writeTestFile(`${directoryName}/docs/a.md`, 'I will receive it.');
    expect(runTuzet(['check', 'docs', '--format', 'json'])).toBe('[]\n');
    expect(existsSync(join(project, 'node_modules/tuzet/models/GPL-3.0.txt'))).toBe(true);
  });

  test('Node.js imports both entries, and both have types', () => {
    writeFileSync(join(project, 'use.ts'), NODE_SCRIPT);
    expect(runCommand(project, process.execPath, ['use.ts'])).toBe('receive function\n');
    const options = ['--noEmit', '--strict', '--module', 'nodenext'];
    expect(runCommand(project, resolve('node_modules/.bin/tsc'), [...options, 'use.ts'])).toBe('');
  });

  test.each(bases)('both entries work in the development server under base %s', async (base) => {
    await expectWorkingApp(await startVite(project, ['--base', base]));
    expect(existsSync(join(project, 'node_modules/.vite/deps/tuzet_web.js'))).toBe(true);
  });

  test.each(bases)('both entries work in a build under base %s', async (base) => {
    runCommand(project, 'node_modules/.bin/vite', ['build', '--base', base]);
    await expectWorkingApp(await startVite(project, ['preview', '--base', base]));
  });
});

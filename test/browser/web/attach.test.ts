// `attachSpellchecker` in a built application, on a static server with no range requests.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser } from 'puppeteer-core';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { launchBrowser } from '../../../scripts/browsers.ts';
import { scratch } from '../../cli/tuzet.ts';
import { BROWSERS, type Server, startServer } from '../harness.ts';
import { buildApp, openApp } from './app.ts';

const TEXT = 'I will recieve the letter. ';
const COUNT_WORKERS = `window.workerCount = 0;
  window.Worker = class extends Worker {
    constructor(...values) { super(...values); workerCount++; }
    terminate() { super.terminate(); workerCount--; }
  }; undefined`;

let server: Server;
beforeAll(async () => {
  const directory = buildApp(join(scratch, 'app'));
  cpSync('models/en.tzm', join(directory, 'mirror/en.tzm'));
  cpSync('models/und.tzm', join(directory, 'mirror/und.tzm'));
  server = await startServer({}, directory);
});
beforeEach(() => void server.requests.splice(0));
afterAll(() => server.close());

/** The codes of the requested models, without the model of unsupported languages. */
const getRequestedCodes = () => server.requests.flatMap((path) => path.match(/\/(\w\w)\b[^/]*\.tzm$/)?.[1] ?? []);

describe.each(BROWSERS)('%s', (name) => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchBrowser(name, { timeout: 120_000 });
  });
  afterAll(() => browser.close());

  test('three kinds of field share one worker, and detaching restores the page', async () => {
    await using app = await openApp(browser, server.url());
    const { tab } = app;
    const selectors = ['textarea', 'input', '[contenteditable]'];
    const getMarkup = () => tab.evaluate(`document.documentElement.outerHTML.replace(/I will[^<]*(<br>)?/, '')`);
    const markup = await getMarkup();
    await tab.evaluate(COUNT_WORKERS);
    await tab.evaluate(`void (window.detachers = ${JSON.stringify(selectors)}.map((selector) => attach($(selector))))`);
    for (const selector of selectors) {
      await tab.page.type(selector, TEXT);
      await tab.openCard('recieve');
      expect(await tab.hasNativeSpellcheck(selector)).toBe(false);
      await tab.pressButton('receive');
      await expect
        .poll(() => tab.evaluate(`$('${selector}').value ?? $('${selector}').innerText`))
        .toContain('receive');
      await expect.poll(tab.getUnderlinedWords).toEqual([]);
    }
    expect(await tab.evaluate('workerCount')).toBe(1);
    expect(await tab.evaluate('detachers[0](), detachers[0](), detachers[1](), workerCount')).toBe(1);
    expect(await tab.evaluate('detachers[2](), workerCount')).toBe(0);
    await tab.page.type('textarea', TEXT);
    await tab.waitForIdle();
    expect([await getMarkup(), await tab.evaluate('workerCount')]).toEqual([markup, 0]);

    await tab.evaluate(`void attach($('textarea'))`);
    await expect.poll(tab.getUnderlinedWords).toEqual(['recieve']);
    expect(app.errors).toEqual([]);
  });

  test('a model is downloaded when text needs it, and stays cached; an added word stays until clearUserData', async () => {
    await using app = await openApp(browser, server.url());
    const { tab } = app;
    await tab.evaluate(`void attach($('textarea'))`);
    await tab.page.type('input', TEXT);
    await tab.page.focus('textarea');
    await tab.waitForIdle();
    expect(getRequestedCodes()).toEqual([]);
    await tab.type('Teh letter will definately come. ');
    await tab.openCard('definately');
    await tab.pressButton('Add to dictionary');
    await expect.poll(tab.getUnderlinedWords).toEqual(['Teh']);
    expect(getRequestedCodes()).toEqual(['en']);

    await app.reload();
    server.requests.splice(0);
    await tab.evaluate(`$('textarea').value = 'Teh letter will definately come.'; void attach($('textarea'))`);
    await expect.poll(tab.getUnderlinedWords).toEqual(['Teh']);
    expect(server.requests.filter((path) => /\/en-|\.bin$/.test(path))).toEqual([]);
    await tab.evaluate('clearUserData()');
    await expect.poll(tab.getUnderlinedWords).toEqual(['Teh', 'definately']);
    await tab.evaluate(`$('input').value = 'Бүгін ауа райы өте жаксы.'; void attach($('input'))`);
    await expect.poll(tab.getUnderlinedWords).toContain('жаксы');
    expect(getRequestedCodes()).toContain('kk');
  });

  test('options apply to one field, and a second call replaces the first', async () => {
    await using app = await openApp(browser, server.url());
    const { tab } = app;
    await tab.evaluate(`$('textarea').value = $('input').value = 'I will recieve my favorite book.';
      window.detachFirst = attach($('textarea'), { language: 'en-GB', words: ['recieve'], modelUrl: 'mirror' }); 0`);
    await expect.poll(tab.getUnderlinedWords).toEqual(['favorite']);
    expect(server.requests).toContain('/mirror/en.tzm');
    await tab.evaluate(`$('input').spellcheck = false; void attach($('input'), { sensitivity: 'careful' })`);
    await expect.poll(tab.getUnderlinedWords).toEqual(['favorite', 'recieve']);
    await tab.evaluate(`attach($('textarea')); detachFirst()`);
    await expect.poll(tab.getUnderlinedWords).toEqual(['recieve', 'recieve']);
  });

  test('autocorrect applies only to the field that asks for it, and downloads no other language', async () => {
    await using app = await openApp(browser, server.url());
    const { tab } = app;
    await tab.evaluate(`attach($('input')); void attach($('textarea'), { autocorrect: true })`);
    await tab.page.type('input', TEXT);
    await expect.poll(tab.getUnderlinedWords).toEqual(['recieve']);
    await tab.page.type('textarea', 'I will recieve ');
    await expect.poll(tab.getText).toBe('I will receive ');
    await tab.pressKeys('Backspace');
    await expect.poll(tab.getText).toBe('I will recieve ');
    expect(await tab.evaluate(`$('input').value`)).toBe(TEXT);
    expect(getRequestedCodes()).toEqual(['en']);
  });

  test('the keyboard opens the card, also in a closed shadow root that is connected after attaching', async () => {
    await using app = await openApp(browser, server.url());
    const { tab } = app;
    await tab.evaluate(`const shadowHost = document.createElement('div');
      window.field = shadowHost.attachShadow({ mode: 'closed' }).appendChild(document.createElement('textarea'));
      attach(field);
      document.body.append(shadowHost);
      field.focus()`);
    await tab.type(TEXT);
    await tab.waitForSnapshot(({ underlines }) => underlines.length);
    await tab.pressKeys('Alt+Period');
    await tab.waitForSnapshot(({ buttons }) => buttons.find(({ name, focused }) => focused && name === 'receive'));
    await tab.pressKeys('Enter');
    await expect.poll(() => tab.evaluate('field.value')).toBe('I will receive the letter. ');
  });

  test("a failed download is reported once, and leaves the browser's checker on", async () => {
    await using app = await openApp(browser, server.url());
    const { tab } = app;
    await tab.evaluate(`window.errors = [];
      void attach($('textarea'), { language: 'en', modelUrl: '/missing/', onError: (error) => errors.push(error.message) })`);
    await tab.page.type('textarea', TEXT);
    await tab.waitForSnapshot(({ badge }) => badge?.text === '!');
    await tab.waitForIdle();
    await tab.openList();
    expect((await tab.getSnapshot()).panel.text).toContain('could not download');
    expect(await tab.hasNativeSpellcheck()).toBe(true);
    const expectedError = `Tuzet could not download ${server.url('/missing/en.tzm')}: HTTP status 404`;
    expect(await tab.evaluate('errors')).toEqual([expectedError]);
  });

  test('an invalid argument throws an error that names it, and attaches nothing', async () => {
    await using app = await openApp(browser, server.url());
    const expectedErrors = {
      null: /^TypeError: .*, not null$/,
      'document.body': /^TypeError: .*, not <body>$/,
      "Object.assign($('input'), { type: 'password' })": /^TypeError: .*, not <input type="password">$/,
      "$('textarea'), 'en'": /^TypeError: options must be an object/,
      "$('textarea'), { lang: 'en' }": /^TypeError: Unknown option "lang"/,
      "$('textarea'), { language: 'und' }": /^RangeError: Option language must be one of auto, en, .*"und"$/,
      "$('textarea'), { sensitivity: 1 }": /^RangeError: Option sensitivity/,
      "$('textarea'), { words: 'Tuzet' }": /^TypeError: Option words must be an array/,
      "$('textarea'), { words: ['a', 'b c'] }": /^RangeError: Option words\[1\] must be one word/,
      "$('textarea'), { modelUrl: 1 }": /^TypeError: Option modelUrl/,
      "$('textarea'), { onError: true }": /^TypeError: Option onError/,
    };
    for (const [args, expected] of Object.entries(expectedErrors)) {
      expect(await app.tab.evaluate(`try { attach(${args}) } catch (error) { String(error) }`)).toMatch(expected);
    }
    expect((await app.tab.getSnapshot()).overlayCount).toBe(0);
  });
});

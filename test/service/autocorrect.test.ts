import { afterEach, expect, test, vi } from 'vitest';
import { Checker } from '../../src/engine/index.ts';
import { REPLACEMENT_LIMITS } from '../../src/service/replacements.ts';
import { applyEdits } from '../../src/text/edits.ts';
import { ServiceHarness, SITE as site } from './harness.ts';

afterEach(() => vi.restoreAllMocks());

async function createHarness(replacements = {}) {
  const harness = new ServiceHarness();
  await harness.popup.updatePreferences({ preferences: { autocorrect: true, preferredLanguages: ['en', 'kk', 'et'] } });
  const added = Object.entries<string>(replacements).map(([shortcut, text]) => ({ shortcut, text }));
  await harness.popup.updateReplacements({ added, removed: [] });
  return harness;
}

async function correctText(harness: ServiceHarness, text: string) {
  const { edit } = await harness.sendFieldRequest('autocorrect', { text, field: text, nearby: '', pageLanguage: '' });
  return edit ? applyEdits(text, [edit]) : text;
}

test('autocorrect is off by default, and on a disabled site', async () => {
  const request = { text: 'I will recieve', field: '', nearby: '', pageLanguage: '' };
  const expected = { isEnabled: false, edit: null };
  expect(await new ServiceHarness().sendFieldRequest('autocorrect', request)).toEqual(expected);
  const harness = await createHarness();
  await harness.popup.updateSiteSettings({ site, settings: { enabled: false } });
  expect(await harness.sendFieldRequest('autocorrect', request)).toEqual(expected);
});

test.each([
  ['It is late. I will recieve', 'It is late. I will receive'],
  ['Бугин ауа райы оте', 'Бугин ауа райы өте'],
  ['I will recieve it', 'I will recieve it'],
  ['Dear Ms. Thier', 'Dear Ms. Thier'],
  ['Write to me@recieve', 'Write to me@recieve'],
  ['Set key=recieve', 'Set key=recieve'],
  ['Dear Mme. Thier', 'Dear Mme. Thier'],
  ['const recieve', 'const recieve'],
  ['I will use :recieve', 'I will use :recieve'],
  ['The password is recieve', 'The password is recieve'],
  ['Wi-Fi password: becuase', 'Wi-Fi password: becuase'],
  ['', ''],
])('"%s" becomes "%s"', async (text, expected) => {
  expect(await correctText(await createHarness(), text)).toBe(expected);
});

test('a word of the personal dictionary, and a hidden suggestion, are not corrected', async () => {
  const harness = await createHarness();
  await harness.popup.addWords({ words: ['recieve'] });
  await harness.sendFieldRequest('dismiss', { typed: 'becuase', suggestion: 'because' });
  for (const text of ['I will recieve', 'I left becuase']) expect(await correctText(harness, text)).toBe(text);
});

test.each([
  [true, 'tabel', 'table', { confidence: 0.86 }],
  [false, 'tabel', 'table', { confidence: 0.8 }],
  [false, 'Tabel', 'Table', { confidence: 0.86 }],
  [false, 'tabel', 'table', { confidence: 0.99, language: 'zu', detectedLanguage: null }],
  [true, 'tible', 'table', { sure: true }],
  [false, 'tible', 'table', {}],
  [false, 'tible', 'table', { sure: true, language: 'zu' }],
  [true, 'cant', "can't", { sure: true, kind: 'real-word' }],
  [false, 'form', 'from', { sure: true, kind: 'real-word' }],
  [false, 'upto', 'up to', { sure: true, kind: 'spacing' }],
  [true, 'оте', 'өте', { kind: 'letters' }],
  [false, 'Нурлан', 'Нұрлан', { kind: 'letters' }],
  [true, 'Оте', 'Өте', { kind: 'letters', sure: true }],
  [false, 'оте', 'өте', { kind: 'letters', detectedLanguage: null }],
])('isApplied is %s for %s → %s with %j', async (isApplied, typed, suggestion, fields) => {
  const text = `a ${typed}`;
  const defaults = { kind: 'non-word', sure: false, confidence: 0.96, language: 'en', detectedLanguage: 'en' };
  const issue = { start: 2, end: text.length, suggestions: [suggestion], ...defaults, ...fields };
  const result = { issues: [issue], language: issue.detectedLanguage, unchecked: [] };
  vi.spyOn(Checker.prototype, 'check').mockResolvedValue(result);
  expect(await correctText(await createHarness(), text)).toBe(isApplied ? `a ${suggestion}` : text);
});

test.each([
  [false, 'a brining', 'bringing', ''],
  [true, 'a runing', 'running', ''],
  [true, 'a useing', 'using', ''],
  [false, 'a iboyfriend', 'boyfriend', ''],
  [true, 'a bboyfriend', 'boyfriend', ''],
  [false, 'Im', "I'm", ''],
  [true, 'Sorry Im', "I'm", ''],
  [true, 'Dont', "Don't", ''],
  [false, 'Dont', "Don't", 'fr-CA'],
])('isApplied is %s for the sure fix %s → %s on a page in %j', async (isApplied, text, suggestion, pageLanguage) => {
  const span = { start: text.lastIndexOf(' ') + 1, end: text.length };
  const issue = { ...span, suggestions: [suggestion], kind: 'non-word', sure: true, confidence: 0.99, language: 'en' };
  vi.spyOn(Checker.prototype, 'check').mockResolvedValue({ issues: [issue], language: 'en', unchecked: [] });
  const request = { text, field: `${text} `, nearby: '', pageLanguage };
  const { edit } = await (await createHarness()).sendFieldRequest('autocorrect', request);
  expect(edit).toEqual(isApplied ? { ...span, replacement: suggestion } : null);
});

test.each([
  ['so omw', 'so on my way'],
  ['(Omw', '(On my way'],
  ['see ;m', 'see me@mail.example'],
  ['Mym', 'me@mail.example'],
  ['IP', 'iPhone'],
  ['my ip', 'my ip'],
  ['Ipad', 'iPad'],
  ['Mysite', 'mysite.example'],
  ['a.example/omw', 'a.example/omw'],
])('a replacement turns "%s" into "%s"', async (text, expected) => {
  const harness = await createHarness({
    omw: 'on my way',
    ';m': 'me@mail.example',
    mym: 'me@mail.example',
    IP: 'iPhone',
    ipad: 'iPad',
    mysite: 'mysite.example',
  });
  harness.restart();
  expect(await correctText(harness, text)).toBe(expected);
});

test('a word that already equals its replacement needs no edit', async () => {
  const harness = await createHarness({ ipad: 'iPad' });
  const request = { text: 'my iPad', field: '', nearby: '', pageLanguage: '' };
  expect(await harness.sendFieldRequest('autocorrect', request)).toEqual({ isEnabled: true, edit: null });
});

test.each([
  ['two words', 'text', 'errorShortcut'],
  ['end.', 'text', 'errorShortcut'],
  ['ok', ' ', 'errorReplacementText'],
  ['ok', 'two\nlines', 'errorReplacementText'],
  ['ok', 'x'.repeat(REPLACEMENT_LIMITS.textLength + 1), 'errorReplacementText'],
])('the invalid replacement %# is rejected, and nothing changes', async (shortcut, text, errorKey) => {
  const { popup } = await createHarness({ omw: 'on my way' });
  const { replacements } = await popup.getPopupData({ site });
  const request = { added: [{ shortcut, text }], removed: replacements };
  await expect(popup.updateReplacements(request)).rejects.toThrow(errorKey);
  expect((await popup.getPopupData({ site })).replacements).toEqual([{ shortcut: 'omw', text: 'on my way' }]);
});

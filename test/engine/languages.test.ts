import { describe, expect, test } from 'vitest';
import { Checker } from '../../src/engine/index.ts';
import { openModels } from '../../src/library/open-models.ts';
import { applyFixes, checker, findIssues } from './checking.ts';

describe.each(['chosen', 'auto'])('with the language %s', (mode) => {
  test.each([
    ['kk', 'Бұл қыздартың кітабы.', 'Бұл қыздардың кітабы.'],
    ['kk', 'Рахмет, ага!', 'Рахмет, аға!'],
    ['kk', 'Бұл сенін кітабың ба?', 'Бұл сенің кітабың ба?'],
    ['kk', 'Сагыніш жүректе қалды.', 'Сағыныш жүректе қалды.'],
    ['kk', 'Бугин ауа райы оте жаксы.', 'Бүгін ауа райы өте жақсы.'],
    ['kk', 'Сен кашан келесин? Озин шеш.', 'Сен қашан келесің? Өзің шеш.'],
    ['kk', 'cfktv', 'сәлем'],
    ['en', 'руддщ цщкдв', 'hello world'],
    ['et', 'Erinevate pillede mängimine on tore.', 'Erinevate pillide mängimine on tore.'],
    ['et', 'pankooke', 'pannkooke'],
    ['et', 'Ema teeb hommikul pankooke.', 'Ema teeb hommikul pannkooke.'],
    ['et', 'Tana ohtul laheme kulla.', 'Täna õhtul läheme külla.'],
    ['et', 'Ma tulen t2na kyll, v6ta rahulikult.', 'Ma tulen täna küll, võta rahulikult.'],
    ['et', 'Me ootasime raudtee jaamas.', 'Me ootasime raudteejaamas.'],
    ['zu', 'Imali ingene kiw-akhawunti yami izolo.', 'Imali ingene kwi-akhawunti yami izolo.'],
    ['et', "Ta töötab juba aasta ERR'is.", 'Ta töötab juba aasta ERR-is.'],
    ['zu', 'Ngivla eGoli namhlanje.', 'Ngivela eGoli namhlanje.'],
    ['xh', 'Ndiyabulela kakhlu ngoncedo lwakho.', 'Ndiyabulela kakhulu ngoncedo lwakho.'],
  ])('%s: %s', async (code, text, right) => {
    expect(await applyFixes(text, { language: mode === 'auto' ? mode : code })).toBe(right);
  });

  test.each([
    ['zu', 'Ngivela eGoli futhi ngicela usethe i-alamu.'],
    ['zu', 'Ngithumele i-email nge-laptop yami izolo.'],
    ['kk', 'Мен бүгін жұмысқа кешігіп қалдым, потому что автобус келмеді.'],
    ['kk', 'Кеше кешке біз торт жедік.'],
    ['et', 'Ma sain eile Anult pika kirja.'],
    ['et', 'Meie meeting algab kell kolm ja deadline on homme.'],
    ['et', 'Temagi ei teadnud, et suurem raamatukogugi on suletud.'],
  ])('%s: no flag in %s', async (code, text) => {
    expect(await findIssues(text, { language: mode === 'auto' ? mode : code })).toEqual([]);
  });
});

test("the Kazakh paper's case table is accepted", async () => {
  const forms =
    `шелек шелектің шелекке шелекті шелекте шелектен шелекпен кеме кеменің кемеге кемені кемеде кемеден кемемен
    бас бастың басқа басты баста бастан баспен тұз тұздың тұзға тұзды тұзда тұздан тұзбен`.split(/\s+/);
  for (const form of forms) expect(await findIssues(form, { language: 'kk' })).toEqual([]);
});

test('a word in the personal dictionary inflects', async () => {
  const text = 'Біз кітапқанаға бардық.';
  expect(await findIssues(text, { language: 'kk' })).toHaveLength(1);
  expect(await findIssues(text, { language: 'kk', dictionary: new Set(['кітапқана']) })).toEqual([]);
});

test('a layout without the letters makes their fallback characters more probable', async () => {
  const getProbability = async (layout) => {
    const [{ readings }] = await checker.readings('кол', { language: 'kk', layout });
    return readings.find(({ text }) => text === 'кол').probability;
  };
  expect(await getProbability('ru')).toBeLessThan(await getProbability('kz'));
});

describe('Automatic', () => {
  test('detects the language of each sentence', async () => {
    const issues = await findIssues(
      'I will recieve it tomorrow. Ma lähen homme raamatukokku õpima. Бүгін ауа райы жаксы.',
    );
    expect(issues.map(({ language }) => language)).toEqual(['en', 'et', 'kk']);
  });

  test.each([
    'Wir fahren morgen früh mit dem Zug nach Hamburg.',
    'Завтра вранці ми поїдемо до бабусі в село.',
    'Huomenna menemme ystävien kanssa järvelle uimaan.',
    'Nous allons au marché demain matin avec les enfants.',
  ])('reports %s as unchecked', async (text) => {
    expect(await checker.check(text)).toEqual({
      issues: [],
      language: null,
      unchecked: [{ start: 0, end: text.length }],
    });
  });

  test.each([
    ['good mornign', 'good morning'],
    ['tere homikust', 'tere hommikust'],
    ['кайырлы тан', 'қайырлы таң'],
  ])('handles two words: %s', async (text, right) => {
    expect(await applyFixes(text)).toBe(right);
  });

  test('reads the body of only the models that it needs', async () => {
    const read = new Set();
    const files = Object.entries(await openModels()).map(([code, open]) => [
      code,
      async () => {
        const file = await open();
        return {
          size: file.size,
          slice(start, end) {
            if (end === file.size) read.add(code);
            return file.slice(start, end);
          },
        };
      },
    ]);
    await new Checker(Object.fromEntries(files)).check('The weather should be lovely this weekend.');
    expect([...read]).toEqual(['en']);
  });
});

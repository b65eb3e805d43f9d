// Faults that users have reported in other checkers, each with a sentence of our own.
import { describe, expect, test } from 'vitest';
import { applyFixes, findIssues } from './checking.ts';

describe.each(['chosen', 'auto'])('with the language %s', (mode) => {
  const options = (code) => ({ language: mode === 'auto' ? 'auto' : code });

  test.each([
    ['a curly apostrophe', 'en', 'My neighbour’s bicycle isn’t in the shed.'],
    ['its before a gerund', 'en', 'The museum has drawn crowds since its founding.'],
    ['a rare but right word', 'en', 'By morning a thin rime lay on the gate.'],
    ['names', 'en', 'I had lunch with Nokuthula and Aigerim near the station.'],
    ['a bare domain', 'en', 'You can find the slides at ourlittleblog.example.com tonight.'],
    ['numbers and money', 'en', 'We deliver 24/7 for only $3.75 a mile.'],
    ['a capital Estonian letter', 'et', 'Õhtu oli ilus. Üliõpilane läks koju.'],
    ['inner capitals', 'zu', 'IsiZulu sifundiswa ezikoleni eziningi eGoli.'],
    ['soft hyphens', 'en', 'The govern\u00adment an\u00adnounced a new plan.'],
    ['decomposed letters', 'et', 'Pärast tööd sõidan rõõmsalt külla.'.normalize('NFD')],
    ['a long chain of suffixes', 'kk', 'Біз достарымызға әдемі сыйлықтар әкелдік.'],
  ])('%s raises no flag', async (_, code, text) => {
    expect(await findIssues(text, options(code))).toEqual([]);
  });

  test.each([
    ['a typo that spells a name', 'en', 'They ned a bigger room.', 'They need a bigger room.'],
    ['a capitalised typo', 'en', 'Finaly, the rain has stopped.', 'Finally, the rain has stopped.'],
    ['a typo after emoji', 'en', 'So good 🎉🎉 we will definately return.', 'So good 🎉🎉 we will definitely return.'],
    ['a Latin look-alike', 'kk', 'Ертең екі cабақ болады.', 'Ертең екі сабақ болады.'],
  ])('%s is fixed', async (_, code, text, right) => {
    expect(await applyFixes(text, options(code))).toBe(right);
  });

  test('a long run of random keys leaves the words around it alone', async () => {
    const text = 'My son wrote zxkqjwhrpqoweiuzmxncbvlaksjdhfgqpwoeiru on the screen.';
    expect((await findIssues(text, options('en'))).filter(({ typed }) => typed.length < 30)).toEqual([]);
  });
});

import { expect, test } from 'vitest';
import { MAX_DISMISSAL_COUNT } from '../../src/service/dismissals.ts';
import { ServiceHarness, TYPO_TEXT } from './harness.ts';

const DISMISSAL = { typed: 'recieve', suggestion: 'receive' };

async function listDismissals(harness: ServiceHarness) {
  return (await harness.popup.getPopupData({ site: null })).dismissals;
}

test('a dismissal applies at once, survives a restart, and can be removed and restored', async () => {
  const harness = new ServiceHarness();
  await harness.sendFieldRequest('dismiss', DISMISSAL);
  await harness.sendFieldRequest('dismiss', DISMISSAL);
  harness.restart();
  expect(await harness.findIssues(TYPO_TEXT)).toEqual([]);
  const dismissals = await listDismissals(harness);
  expect(dismissals).toMatchObject([DISMISSAL]);
  await harness.popup.removeDismissals({ dismissals });
  expect(await harness.findIssues(TYPO_TEXT)).toEqual(['recieve']);
  await harness.popup.addDismissals({ dismissals });
  expect(await harness.findIssues(TYPO_TEXT)).toEqual([]);
});

test('a partial count from database format 1 is listed and removable, and suppresses nothing', async () => {
  const harness = new ServiceHarness();
  const dismissals = [{ ...DISMISSAL, count: 2 }];
  harness.records.set('dismissals', dismissals);
  expect(await harness.findIssues(TYPO_TEXT)).toEqual(['recieve']);
  expect(await listDismissals(harness)).toEqual(dismissals);
  await harness.popup.removeDismissals({ dismissals });
  expect(await listDismissals(harness)).toEqual([]);
});

test('a dismissal in a private window is not stored', async () => {
  const harness = new ServiceHarness();
  await harness.sendFieldRequest('dismiss', DISMISSAL, { isPrivate: true });
  expect(harness.records.size).toBe(0);
});

test('text longer than two words is not stored', async () => {
  const harness = new ServiceHarness();
  await harness.sendFieldRequest('dismiss', { typed: 'my whole secret', suggestion: 'secret' });
  await harness.sendFieldRequest('dismiss', { typed: 'some thing', suggestion: 'something' });
  expect(await listDismissals(harness)).toMatchObject([{ typed: 'some thing' }]);
});

test('a full list rejects a dismissal and evicts nothing', async () => {
  const harness = new ServiceHarness();
  const dismissals = Array.from({ length: MAX_DISMISSAL_COUNT }, (_, index) => ({
    typed: `word${index}`,
    suggestion: 'word',
    count: 3,
  }));
  await harness.popup.addDismissals({ dismissals });
  await expect(harness.sendFieldRequest('dismiss', DISMISSAL)).rejects.toThrow('errorDismissalsFull');
  expect(await listDismissals(harness)).toEqual(dismissals);
});

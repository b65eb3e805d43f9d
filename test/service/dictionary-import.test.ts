import { expect, test } from 'vitest';
import { MAX_ATTEMPT_COUNT } from '../../src/service/dictionary-import.ts';
import { SMALL } from '../hunspell/dictionaries.ts';
import { ServiceHarness } from './harness.ts';

function startImport(harness: ServiceHarness, baseName = 'es_ES', affixes = SMALL.affixes, changeId = 'first') {
  const files = [new File([affixes], `${baseName}.aff`), new File([SMALL.stems], `${baseName}.dic`)];
  return harness.popup.startDictionaryImport({ file: new Blob(files), entries: files, changeId });
}

async function waitForOutcome(harness: ServiceHarness) {
  await harness.service.resumeDictionaryImport();
  return (await harness.popup.getDictionaryImport({})).state?.outcome;
}

/** Stores the record that a worker leaves when it is stopped during a job. */
function storeInterruptedJob(harness: ServiceHarness, attemptCount: number) {
  const source = { baseName: 'es', affixes: new Blob([SMALL.affixes]), stems: new Blob([SMALL.stems]) };
  harness.records.set('dictionaryImport', { changeId: 'first', attemptCount, source });
}

test('a dictionary becomes a pack, which Undo removes', async () => {
  const harness = new ServiceHarness();
  await startImport(harness);
  await startImport(harness);
  expect(await waitForOutcome(harness)).toEqual({ name: 'Español' });
  expect(await harness.findIssues('La ventnaa de la casa es muy grande.')).toEqual(['ventnaa']);
  await harness.popup.clearDictionaryImport({ changeId: 'first' });
  expect(await harness.popup.getDictionaryImport({})).toEqual({ state: null });
  await harness.popup.undoPackChange({ changeId: 'first' });
  expect(harness.packs.size).toBe(0);
});

test('a new service finishes an interrupted job, and refuses another meanwhile', async () => {
  const harness = new ServiceHarness();
  storeInterruptedJob(harness, 1);
  await expect(startImport(harness, 'gl', SMALL.affixes, 'second')).rejects.toThrow('errorHunspellBusy');
  expect(await waitForOutcome(harness)).toEqual({ name: 'Español' });
  expect([...harness.packs.keys()]).toEqual(['es']);
});

test('a job that was interrupted MAX_ATTEMPT_COUNT times is abandoned', async () => {
  const harness = new ServiceHarness();
  storeInterruptedJob(harness, MAX_ATTEMPT_COUNT);
  expect(await waitForOutcome(harness)).toMatchObject({ errorKey: 'errorHunspellTooComplex' });
});

test.each([
  ['es', 'COMPLEXPREFIXES', { errorKey: 'errorHunspellDirective', values: ['COMPLEXPREFIXES'] }],
  ['en_GB', SMALL.affixes, { errorKey: 'errorHunspellBuiltIn' }],
  ['words', SMALL.affixes, { errorKey: 'errorHunspellLanguage' }],
])('%s with %j is refused, and no pack is stored', async (baseName, affixes, expected) => {
  const harness = new ServiceHarness();
  await startImport(harness, baseName, affixes);
  expect(await waitForOutcome(harness)).toMatchObject(expected);
  expect(harness.packs.size).toBe(0);
});

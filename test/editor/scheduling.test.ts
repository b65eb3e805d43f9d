import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { CheckScheduler } from '../../src/editor/check-scheduler.ts';
import { Timer } from '../../src/editor/dom.ts';
import { FieldStore } from '../../src/editor/state/store.ts';

vi.mock('../../src/editor/fields/nearby-text.ts', () => ({ readNearbyText: () => '' }));
vi.mock('../../src/editor/layout/geometry.ts', () => ({ getVisibleRect: () => ({ top: 0 }) }));

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('window', globalThis);
});
afterEach(() => void vi.useRealTimers().unstubAllGlobals());

test.each([100, 10])(
  'a timer that is restarted with %i ms runs only its last callback, after that delay',
  (delayMs) => {
    const timer = new Timer(new AbortController().signal);
    const [first, last] = [vi.fn(), vi.fn()];
    timer.start(100, first);
    vi.advanceTimersByTime(50);
    timer.start(delayMs, last);
    vi.advanceTimersByTime(delayMs - 1);
    expect([timer.isPending, last.mock.calls.length]).toEqual([true, 0]);
    vi.advanceTimersByTime(1);
    expect([timer.isPending, last.mock.calls.length]).toEqual([false, 1]);
    vi.runAllTimers();
    expect(first).not.toHaveBeenCalled();
  },
);

test('a long paste is measured and sent in a later task than its input event', async () => {
  const element = { closest: () => ({ getAttribute: () => 'en' }) };
  const field = { element, createMeasurer: vi.fn(() => () => []) };
  const host = { sendRequest: vi.fn(() => new Promise(() => {})) };
  const store = new FieldStore();
  new CheckScheduler(field, store, host, new AbortController().signal);
  store.dispatch({ type: 'edit', text: 'One line of a draft.\n'.repeat(500), origin: 'user', isTyped: false });
  await Promise.resolve();
  expect(field.createMeasurer).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1);
  expect(host.sendRequest).toHaveBeenCalledOnce();
});

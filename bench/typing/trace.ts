import type { Page } from 'puppeteer-core';

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  /** Microseconds of processor time, which other programs on the machine disturb less than the clock. */
  tdur?: number;
  args: { data?: { url?: string; type?: string } };
}

/** Milliseconds on the page's thread, from one key to the next. */
export interface KeyCost {
  /** In Tuzet's listeners, observers and timers, with any layout that they force. */
  ours: number;
  whole: number;
  longestTask: number;
}

function getDurations(events: TraceEvent[]): number[] {
  return events.map(({ tdur = 0 }) => tdur / 1000);
}

function sumDurations(events: TraceEvent[]): number {
  return getDurations(events).reduce((sum, time) => sum + time, 0);
}

export async function traceKeys(page: Page, action: () => Promise<void>): Promise<KeyCost[]> {
  await page.tracing.start({ categories: ['-*', 'devtools.timeline', 'disabled-by-default-devtools.timeline'] });
  await action();
  const all: TraceEvent[] = JSON.parse(new TextDecoder().decode(await page.tracing.stop())).traceEvents;
  const keys = all.filter(({ name, args }) => name === 'EventDispatch' && args.data?.type === 'keydown');
  const thread = all.filter(({ pid, tid }) => pid === keys[0].pid && tid === keys[0].tid);
  const tasks = thread.filter(({ name }) => name === 'RunTask');
  const calls = thread.filter(({ name, args }) => name === 'FunctionCall' && args.data?.url?.includes('-extension:'));
  const starts = keys.map((key) => tasks.findLast(({ ts }) => ts <= key.ts)?.ts ?? key.ts);
  return starts.map((start, index) => {
    const isDuring = ({ ts }: TraceEvent): boolean => ts >= start && ts < (starts[index + 1] ?? Infinity);
    const during = tasks.filter(isDuring);
    return {
      ours: sumDurations(calls.filter(isDuring)),
      whole: sumDurations(during),
      longestTask: Math.max(...getDurations(during)),
    };
  });
}

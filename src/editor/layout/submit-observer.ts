import { addListener, Timer } from '../dom.ts';

const POLL_INTERVAL_MS = 300;
const POLL_COUNT = 50;

/**
 * A page that clears or fades a field after sending may cause no event and no mutation. So after Enter, or a click
 * outside `element`, this calls `poll` for 15 seconds, until it returns false or the user types.
 */
export function pollAfterSubmit(element: Element, signal: AbortSignal, poll: () => boolean): void {
  const timer = new Timer(signal);
  const schedulePoll = (remainingCount: number): void =>
    timer.start(POLL_INTERVAL_MS, () => poll() && remainingCount > 1 && schedulePoll(remainingCount - 1));
  addListener(window, 'click submit reset popstate', signal, () => schedulePoll(POLL_COUNT));
  addListener<KeyboardEvent>(element, 'keydown', signal, ({ key }) => key === 'Enter' && schedulePoll(POLL_COUNT));
  addListener(element, 'click input', signal, () => timer.cancel());
}

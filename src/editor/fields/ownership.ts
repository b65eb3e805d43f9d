// Decides which copy of the editor checks a field. The extension and a page's `tuzet/web` share only the DOM, so they
// use events, which hold no data. The page learns only that the extension checks the field, as its overlay shows too.
import { addListener, onAbort } from '../dom.ts';
import type { Host } from '../host.ts';
import { isEligibleField } from './eligibility.ts';

// Both names are a contract between releases.
const QUERY_EVENT = 'tuzet-query';
const CHANGE_EVENT = 'tuzet-change';

/** Returns the host that checks `element`, if any does. */
export function selectFieldHost(host: Host, element: Element): Host | undefined {
  if (host.getFieldHost) return host.getFieldHost(element);
  return isEligibleField(element) ? host : undefined;
}

/** Makes `isClaimed(element)` true in the page until `signal` aborts. */
export function claimField(element: Element, signal: AbortSignal): void {
  const notifyPage = (): boolean => element.dispatchEvent(new Event(CHANGE_EVENT));
  addListener(element, QUERY_EVENT, signal, (event) => event.preventDefault());
  notifyPage();
  // The other abort listeners first restore the field's `spellcheck` attribute.
  onAbort(signal, () => void Promise.resolve().then(notifyPage));
}

export function isClaimed(element: Element): boolean {
  return !element.dispatchEvent(new Event(QUERY_EVENT, { cancelable: true }));
}

export function onClaimChange(element: Element, signal: AbortSignal, listener: () => void): void {
  addListener(element, CHANGE_EVENT, signal, listener);
}

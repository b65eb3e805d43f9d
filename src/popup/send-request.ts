import browser from 'webextension-polyfill';
import { LocalisedError, UserFacingError } from '../locales/user-facing-error.ts';
import type { Reply } from '../protocol/field-messages.ts';
import type { PopupRequests } from '../protocol/popup-messages.ts';

const RETRY_DELAYS_MS = [0, 100, 500, 1500];

/** Sends a request to the background, and retries if the browser stops it before it replies. */
export async function sendRequest<Type extends keyof PopupRequests>(
  type: Type,
  request: PopupRequests[Type]['request'] & { fileUrl?: string },
): Promise<PopupRequests[Type]['response']> {
  for (const delayMs of RETRY_DELAYS_MS) {
    if (delayMs > 0) await new Promise((resolve) => setTimeout(resolve, delayMs));
    // A stopped worker rejects, or resolves to undefined if another extension page has a listener.
    const reply = (await browser.runtime.sendMessage({ type, ...request }).catch(() => undefined)) as
      | Reply<PopupRequests[Type]['response']>
      | undefined;
    if (reply?.ok) return reply.value;
    if (reply) throw new LocalisedError(reply.error);
  }
  throw new UserFacingError('errorNoResponse');
}

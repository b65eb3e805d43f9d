import type { Browser, Runtime } from 'webextension-polyfill';
import type { Host } from '../editor/index.ts';
import type * as panels from '../editor/panels.ts';
import type { ContentMessages } from '../locales/content.ts';
import type { FieldNotification, FieldRequests, Reply } from '../protocol/field-messages.ts';

// Under Manifest V3 `chrome` returns promises in Firefox too, which spares every frame the polyfill's size.
declare const chrome: Browser & { dom?: { openOrClosedShadowRoot(element: HTMLElement): ShadowRoot | null } };

declare global {
  /** Set by `panels.ts`, in the content script's own world. */
  var tuzetPanels: typeof panels | undefined;
}

const RETRY_DELAYS_MS = [0, 300, 600];

/** The text in the interface language that the user chose. Without it the browser selects from `_locales`. */
let messages: ContentMessages | undefined;

/** Carries no messages, so it does not keep the worker running. It disconnects when the worker stops. */
let port: Runtime.Port | undefined;

/** Shared by concurrent calls of `loadPanels`. */
let pendingInjection: Promise<unknown> | undefined;

/** Chromium leaves a content script running, with no extension behind it, after an update or removal. */
function isConnected(): boolean {
  return Boolean(chrome.runtime?.id);
}

function disconnectPort(): void {
  // Reading `lastError` marks a failure to connect as handled.
  if (isConnected() && !chrome.runtime.lastError) port?.disconnect();
  port = undefined;
}

function reconnectService(): boolean {
  if (port || !isConnected()) return false;
  port = chrome.runtime.connect();
  port.onDisconnect.addListener(disconnectPort);
  // The browser closes the port of a page in the back/forward cache, and does not tell the page.
  addEventListener('pagehide', disconnectPort);
  return true;
}

async function sendMessage(message: object): Promise<Reply<never>> {
  for (const delayMs of RETRY_DELAYS_MS) {
    if (!isConnected()) break;
    // A worker that is stopped mid-request rejects; sending again starts a new one.
    const reply = await chrome.runtime.sendMessage(message).catch(() => undefined);
    if (reply) return reply as Reply<never>;
    await new Promise((resolve) => setTimeout(resolve, delayMs));
  }
  return { ok: false, error: extensionHost.getMessage('fieldNoAnswer') };
}

/** The worker injects the script, since `import()` needs a web-accessible resource, which a page could detect. */
export async function loadPanels(): Promise<typeof panels | undefined> {
  if (!globalThis.tuzetPanels) {
    pendingInjection ??= sendMessage({ type: 'injectPanels' }).finally(() => {
      pendingInjection = undefined;
    });
    await pendingInjection;
  }
  return globalThis.tuzetPanels;
}

export const extensionHost: Host = {
  isConnected,
  reconnectService,

  canDisableSite: !location.protocol.endsWith('extension:'),

  getMessage(key, ...values) {
    if (messages) return messages[key].replace(/\$(\d)/g, (_, position) => String(values[position - 1] ?? ''));
    return isConnected() ? chrome.i18n.getMessage(key, values.map(String)) : '';
  },

  sendRequest: (type, body) => sendMessage({ type, ...body }),

  getShadowRoot(element) {
    if ('openOrClosedShadowRoot' in element) return element.openOrClosedShadowRoot as ShadowRoot | null;
    return (element instanceof HTMLElement && chrome.dom?.openOrClosedShadowRoot(element)) || null;
  },
};

/** Also switches `extensionHost` to the interface language of the reply. */
export async function requestStatus(): Promise<Reply<FieldRequests['status']['response']>> {
  const reply = await extensionHost.sendRequest('status', {});
  if (reply.ok) messages = reply.value.messages;
  return reply;
}

export function onNotification(listener: (notification: FieldNotification) => void): void {
  chrome.runtime.onMessage.addListener((message: unknown): undefined => void listener(message as FieldNotification));
}

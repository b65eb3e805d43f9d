import type { contentMessages } from '../locales/content.ts';
import type { FieldRequests, Reply } from '../protocol/field-messages.ts';

export type MessageKey = keyof typeof contentMessages;

/** The editor's only access to its environment: an extension's content script, or a web application. */
export interface Host {
  /** Whether the service takes `disableSite`, and has a way to switch the site on again. */
  canDisableSite?: boolean;
  /** Never rejects: a failure is a reply with `ok: false`. */
  sendRequest<K extends keyof FieldRequests>(
    type: K,
    body: FieldRequests[K]['request'],
  ): Promise<Reply<FieldRequests[K]['response']>>;
  /** Present where the service is stopped when idle. Returns true, and starts it, unless it is known to be running. */
  reconnectService?(): boolean;
  /** Returns interface text, with `values` in place of `$1` and `$2`. */
  getMessage(key: MessageKey, ...values: (string | number)[]): string;
  /** Returns the shadow root of `element`, also a closed one where the environment can open it. */
  getShadowRoot(element: Element): ShadowRoot | null;
  /** False once the service is gone for good, as after an extension update. The editor then removes itself. */
  isConnected(): boolean;
  /**
   * Present where an application chooses the fields: returns the host of `element`, or undefined to leave it alone.
   * Without it every eligible field is checked, and is claimed from such an application.
   */
  getFieldHost?(element: Element): Host | undefined;
}

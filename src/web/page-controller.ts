import { addListener, cancelEvent, getFocusedElement, getRoot } from '../editor/dom.ts';
import { DocumentController, type Host, isClaimed, onClaimChange } from '../editor/index.ts';
import * as panels from '../editor/panels.ts';
import { webMessages } from '../locales/web.ts';
import type { FieldRequest } from '../protocol/field-messages.ts';
import { isWritableField } from './field-validation.ts';
import { formatMessage, getMessage } from './messages.ts';
import type { ParsedOptions } from './options.ts';
import { getShortcutCommand } from './shortcuts.ts';
import { WorkerClient } from './worker-client.ts';

interface Attachment {
  host: Host;
  options: ParsedOptions;
  detach(): void;
}

/** The attached fields of a page, with the editor and the worker that they share. */
export class PageController {
  readonly #abortController = new AbortController();
  readonly #attachments = new Map<Element, Attachment>();
  /** By `modelUrl`. */
  readonly #clients = new Map<string | undefined, WorkerClient>();
  readonly #host: Host = {
    sendRequest: async () => ({ ok: false, error: getMessage('fieldNoAnswer') }),
    getMessage,
    getShadowRoot: (element) => element.shadowRoot ?? this.#findClosedRoot(element),
    isConnected: () => true,
    getFieldHost: (element) => {
      const host = this.#attachments.get(element)?.host;
      return host && isWritableField(element) && !isClaimed(element) ? host : undefined;
    },
  };
  readonly #editor = new DocumentController(this.#host, async () => panels);

  constructor() {
    addListener<KeyboardEvent>(window, 'keydown', this.#abortController.signal, (event) => this.#onKeyDown(event));
  }

  /** True after the last field has been detached. */
  get isDestroyed(): boolean {
    return this.#abortController.signal.aborted;
  }

  /** Replaces an earlier attachment of `element`. Returns the function that ends this one. */
  attachField(element: HTMLElement, options: ParsedOptions): () => void {
    const { language, sensitivity, autocorrect, words, modelUrl } = options;
    const abortController = new AbortController();
    const client = this.#getClient(modelUrl);
    const fieldId = client.addField({ language, sensitivity, autocorrect, words });
    const detach = (): void => {
      if (abortController.signal.aborted) return;
      abortController.abort();
      this.#editor.detachField(element);
      client.removeField(fieldId);
      if (this.#attachments.get(element)?.detach === detach) this.#attachments.delete(element);
      if (this.#attachments.size === 0) this.#destroy();
    };
    const previous = this.#attachments.get(element);
    this.#attachments.set(element, { host: this.#createFieldHost(client, fieldId), options, detach });
    previous?.detach();
    onClaimChange(element, abortController.signal, () =>
      isClaimed(element) ? this.#editor.detachField(element) : this.#editor.attachField(element),
    );
    this.#editor.attachField(element);
    return detach;
  }

  /** A worker caches the stored data, so it is replaced. */
  reloadUserData(): void {
    for (const client of this.#clients.values()) client.stopWorker();
    // The requests that this interrupts fail first.
    setTimeout(() => this.#editor.recheck());
  }

  #createFieldHost(client: WorkerClient, fieldId: number): Host {
    return {
      ...this.#host,
      sendRequest: (type, body) => client.sendRequest(fieldId, { type, ...body } as FieldRequest) as Promise<never>,
      // A download can outlast the editor's timeout. Its reply is still used.
      getMessage: (key, ...values) =>
        key === 'fieldNoAnswer' && client.isDownloading
          ? formatMessage(webMessages.webDownloading)
          : getMessage(key, ...values),
    };
  }

  #getClient(modelUrl: string | undefined): WorkerClient {
    const onError = (error: Error): void => {
      const affected = [...this.#attachments.values()].filter(({ options }) => options.modelUrl === modelUrl);
      for (const handler of new Set(affected.map(({ options }) => options.onError ?? console.error))) handler(error);
    };
    const client =
      this.#clients.get(modelUrl) ?? new WorkerClient({ modelUrl, onError, onChange: () => this.#editor.recheck() });
    this.#clients.set(modelUrl, client);
    return client;
  }

  /** A closed shadow root is reachable from an attached field inside it. */
  #findClosedRoot(shadowHost: Element): ShadowRoot | null {
    for (const element of this.#attachments.keys()) {
      for (let root = getRoot(element); root instanceof ShadowRoot; root = getRoot(root.host)) {
        if (root.host === shadowHost) return root;
      }
    }
    return null;
  }

  #onKeyDown(event: KeyboardEvent): void {
    const command = getShortcutCommand(event);
    const element = command && getFocusedElement(this.#host);
    if (!element) return;
    const isInPanel = element.matches('[data-tuzet=web]');
    const isInField = this.#host.getFieldHost?.(element) !== undefined;
    if (isInField && this.#attachments.get(element)?.options.shortcuts === false) return;
    if (!isInField && !isInPanel) return;
    cancelEvent(event);
    this.#editor.runCommand(command);
  }

  #destroy(): void {
    this.#abortController.abort();
    this.#editor.destroy();
  }
}

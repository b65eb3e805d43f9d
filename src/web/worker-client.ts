import type { FieldRequest, Reply } from '../protocol/field-messages.ts';
import type { FieldOverrides } from '../protocol/preferences.ts';
import { createWorker, getModelManifest } from './assets.js';
import { getMessage } from './messages.ts';
import type { ModelManifest, PageMessage, WorkerMessage } from './worker-messages.ts';

export interface WorkerClientOptions {
  /** The URL of a directory of models, ending in a slash. By default the bundler's copies are used. */
  modelUrl?: string;
  onChange(): void;
  onError(error: Error): void;
}

function buildManifest(modelUrl: string | undefined): ModelManifest {
  const manifest = getModelManifest();
  for (const [code, model] of modelUrl ? Object.entries(manifest.models) : []) {
    model.url = new URL(`${code}.tzm`, modelUrl).href;
  }
  return manifest;
}

/** The page's end of a worker, which starts at the first request. */
export class WorkerClient {
  isDownloading = false;
  readonly #options: WorkerClientOptions;
  readonly #overridesByField = new Map<number, FieldOverrides>();
  readonly #pendingRequests = new Map<number, (reply: Reply<object>) => void>();
  readonly #reportedErrors = new Set<string>();
  #worker: Worker | undefined;
  #lastId = 0;

  constructor(options: WorkerClientOptions) {
    this.#options = options;
  }

  /** Returns the field's ID. */
  addField(overrides: FieldOverrides): number {
    const fieldId = ++this.#lastId;
    this.#overridesByField.set(fieldId, overrides);
    this.#sendMessage({ type: 'configure', fieldId, overrides });
    return fieldId;
  }

  /** Stops the worker after its last field. */
  removeField(fieldId: number): void {
    this.#overridesByField.delete(fieldId);
    this.#sendMessage({ type: 'configure', fieldId });
    if (this.#overridesByField.size > 0) return;
    this.#reportedErrors.clear();
    this.stopWorker();
  }

  sendRequest(fieldId: number, request: FieldRequest): Promise<Reply<object>> {
    const { promise, resolve } = Promise.withResolvers<Reply<object>>();
    // A detached field must not start a worker that nothing would stop.
    if (!this.#overridesByField.has(fieldId)) return Promise.resolve(createFailure());
    const requestId = ++this.#lastId;
    this.#pendingRequests.set(requestId, resolve);
    try {
      if (!this.#worker) this.#startWorker();
      this.#sendMessage({ type: 'request', requestId, fieldId, request });
    } catch (error) {
      this.#handleWorkerFailure((error as Error).message);
    }
    return promise;
  }

  #sendMessage(message: PageMessage): void {
    this.#worker?.postMessage(message);
  }

  #startWorker(): void {
    const worker = createWorker();
    this.#worker = worker;
    worker.onmessage = ({ data }): void => this.#handleMessage(data);
    worker.onerror = (event): void => {
      event.preventDefault();
      this.#handleWorkerFailure(event.message || 'its script is missing, or the content security policy blocks it');
    };
    this.#sendMessage({ type: 'start', manifest: buildManifest(this.#options.modelUrl) });
    for (const [fieldId, overrides] of this.#overridesByField) {
      this.#sendMessage({ type: 'configure', fieldId, overrides });
    }
  }

  stopWorker(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.isDownloading = false;
    for (const resolve of this.#pendingRequests.values()) resolve(createFailure());
    this.#pendingRequests.clear();
  }

  /** The next request starts another worker. */
  #handleWorkerFailure(reason: string): void {
    this.stopWorker();
    this.#reportError(`Tuzet could not run its worker: ${reason}`);
  }

  /** Every edit repeats a failed request, but its error is reported once. */
  #reportError(message: string): void {
    if (this.#reportedErrors.has(message)) return;
    this.#reportedErrors.add(message);
    this.#options.onError(new Error(message));
  }

  #handleMessage(message: WorkerMessage): void {
    if (message.type === 'changed') this.#options.onChange();
    else if (message.type === 'download') this.isDownloading = message.isActive;
    else if (message.type === 'error') this.#reportError(message.message);
    else {
      this.#pendingRequests.get(message.requestId)?.(message.reply);
      this.#pendingRequests.delete(message.requestId);
    }
  }
}

function createFailure(): Reply<never> {
  return { ok: false, error: getMessage('fieldNoAnswer') };
}

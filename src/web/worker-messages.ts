// The messages between a page and its worker.
import type { FieldRequest, Reply } from '../protocol/field-messages.ts';
import type { FieldOverrides } from '../protocol/preferences.ts';

export interface Asset {
  url: string;
  size: number;
  /** Identifies the contents in the cache. */
  digest: string;
}

export interface ModelManifest {
  /** The start of every model, up to its body. Identifying a language needs all of them, but few bodies. */
  headers: Asset;
  /** By language code. `headerOffset` is an offset into `headers`. */
  models: Record<string, Asset & { headerOffset: number; headerSize: number }>;
}

export type PageMessage =
  | { type: 'start'; manifest: ModelManifest }
  /** Without `overrides`, releases `fieldId`. */
  | { type: 'configure'; fieldId: number; overrides?: FieldOverrides }
  | { type: 'request'; requestId: number; fieldId: number; request: FieldRequest };

export type WorkerMessage =
  | { type: 'reply'; requestId: number; reply: Reply<object> }
  /** The personal dictionary or the hidden suggestions have changed. */
  | { type: 'changed' }
  | { type: 'download'; isActive: boolean }
  /** For the developer. It never holds the user's text. */
  | { type: 'error'; message: string };

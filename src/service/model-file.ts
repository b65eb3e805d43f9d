import { ModelError } from '../engine/index.ts';
import type { ModelFile } from '../engine/types.ts';
import type { PackErrorCode } from '../protocol/popup-messages.ts';

/** An I/O failure while reading the model for `language`. It says nothing about the model's bytes. */
export class ModelReadError extends Error {
  readonly language: string;

  constructor(language: string, cause: unknown) {
    super(`Could not read the model for language "${language}"`, { cause });
    this.language = language;
  }
}

/** Wraps `blob` so that an I/O failure is a `ModelReadError` that names `language`. */
export function createModelFile(language: string, blob: ModelFile): ModelFile {
  const readRange = (start: number, end: number): Promise<ArrayBuffer> =>
    blob
      .slice(start, end)
      .arrayBuffer()
      .catch((cause: unknown) => Promise.reject(new ModelReadError(language, cause)));
  return { size: blob.size, slice: (start, end) => ({ arrayBuffer: () => readRange(start, end) }) };
}

/** Only a `ModelError` is a finding about a pack's contents. */
export function getPackErrorCode(error: unknown): PackErrorCode {
  return error instanceof ModelError ? error.fault : 'unreadable';
}

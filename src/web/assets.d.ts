// The module that scripts/web-assets.ts writes beside the bundle.
import type { ModelManifest } from './worker-messages.ts';

/** The values of the `language` option. */
export const LANGUAGES: readonly string[];
export function createWorker(): Worker;
export function getModelManifest(): ModelManifest;

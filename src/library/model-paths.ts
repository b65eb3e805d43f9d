import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const MODEL_DIRECTORY = fileURLToPath(new URL('../../models/', import.meta.url));

/** Returns the path of each packaged model by its code. One of them is the model of unsupported languages. */
export function packagedModelPaths(): Record<string, string> {
  const names = readdirSync(MODEL_DIRECTORY).filter((name) => name.endsWith('.tzm'));
  return Object.fromEntries(names.sort().map((name) => [basename(name, '.tzm'), join(MODEL_DIRECTORY, name)]));
}

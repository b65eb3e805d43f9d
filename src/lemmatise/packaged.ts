import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { LemmaFiles } from './lemmatiser.ts';

const MODEL_DIRECTORY = fileURLToPath(new URL('../../models/', import.meta.url));

/** Returns the lemma models of the package. */
export function packagedLemmaFiles(): LemmaFiles {
  const names = readdirSync(MODEL_DIRECTORY).filter((name) => name.endsWith('.lemmas'));
  return Object.fromEntries(
    names.map((name) => [basename(name, '.lemmas'), () => readFileSync(join(MODEL_DIRECTORY, name))]),
  );
}

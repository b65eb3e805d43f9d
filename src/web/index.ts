// `tuzet/web`. Importing it touches no DOM API, so a server can render a module that imports it.
import { createDatabaseConnection } from '../storage/database.ts';
import { validateField } from './field-validation.ts';
import { parseOptions, type SpellcheckerOptions } from './options.ts';
import { PageController } from './page-controller.ts';

export type { SpellcheckerOptions };

let controller: PageController | undefined;

/**
 * Checks the spelling of a textarea, text input or contenteditable element, and returns a function that detaches it.
 * A second call for one element replaces the first. Throws a `TypeError` or `RangeError` for an invalid argument.
 */
export function attachSpellchecker(element: HTMLElement, options: SpellcheckerOptions = {}): () => void {
  if (typeof document === 'undefined') throw new Error('attachSpellchecker needs a browser; call it after mounting');
  validateField(element);
  const parsedOptions = parseOptions(options);
  if (!controller || controller.isDestroyed) controller = new PageController();
  return controller.attachField(element, parsedOptions);
}

/** Deletes the words that the user has added on this origin, and the suggestions that they have hidden. */
export async function clearUserData(): Promise<void> {
  const database = await createDatabaseConnection().get();
  await database.clear('records').finally(() => database.close());
  controller?.reloadUserData();
}

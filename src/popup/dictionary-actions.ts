import { formatWordList } from '../dictionary/index.ts';
import { getMessage } from '../locales/translate.ts';
import type { ActionResult } from './actions.tsx';
import { downloadText } from './download.ts';
import { sendRequest } from './send-request.ts';

function formatWords(words: string[]): string | number {
  return words.length === 1 ? words[0] : words.length;
}

/** Finds the new words first, so that the count and Undo stay right when `addWords` is retried. */
export async function addWords(entries: string[]): Promise<ActionResult> {
  const { words } = await sendRequest('findNewWords', { words: entries });
  if (words.length === 0) return { message: getMessage('wordsExisting', formatWords(entries)) };
  await sendRequest('addWords', { words });
  return { message: getMessage('added', formatWords(words)), undo: () => sendRequest('removeWords', { words }) };
}

export async function removeWords(words: string[]): Promise<ActionResult> {
  await sendRequest('removeWords', { words });
  return { message: getMessage('removed', formatWords(words)), undo: () => sendRequest('addWords', { words }) };
}

export async function removeMatchingWords(query: string): Promise<ActionResult> {
  return removeWords((await sendRequest('listWords', { query })).words);
}

export async function exportWords(): Promise<ActionResult> {
  const { words } = await sendRequest('listWords', {});
  downloadText('tuzet-dictionary.txt', 'text/plain', formatWordList(words));
  return {};
}

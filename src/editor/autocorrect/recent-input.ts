import { hasLetterBoundaries } from './word-ends.ts';

const MAX_LENGTH = 200;
const WORD_BREAKING_KEY = /^(Enter|Tab|Arrow|Home|End|Page)/;

/**
 * The last characters that came from the user's own input events in one field. A page can put any text in its field
 * along with a key; correcting that text would reveal the user's replacements and personal dictionary.
 */
export class RecentInput {
  /** In lower case. Other input that ends a word, such as a click or Enter, is recorded as a space. */
  #text = '';
  /** The key of the last event if that was a `keydown`, which its `beforeinput` repeats. */
  #lastKey: string | undefined;

  recordEvent({ key, data, inputType, ctrlKey, metaKey, altKey }: Partial<KeyboardEvent & InputEvent>): void {
    // Windows reports AltGr as Control with Alt.
    const isShortcut = metaKey || (ctrlKey && !altKey);
    if (inputType === 'insertText') this.#appendText(data && data !== this.#lastKey ? data : '');
    else if (!key) this.#appendText(inputType === 'deleteContentBackward' ? '' : ' ');
    else if (isShortcut || WORD_BREAKING_KEY.test(key)) this.#appendText(' ');
    else if (key === 'Backspace') this.#text = this.#text.slice(0, -1);
    else if ([...key].length === 1) this.#appendText(key);
    this.#lastKey = key;
  }

  clear(): void {
    this.#text = '';
  }

  /** A part of a longer word does not count. */
  containsWord(word: string): boolean {
    const [text, key] = [this.#text, word.toLowerCase()];
    for (let start = text.indexOf(key); start >= 0; start = text.indexOf(key, start + 1)) {
      if (hasLetterBoundaries(text, { start, end: start + key.length })) return true;
    }
    return false;
  }

  #appendText(text: string): void {
    this.#text = (this.#text + text.toLowerCase()).slice(-MAX_LENGTH);
  }
}

import type { Descriptor } from '../../languages/descriptor.ts';
import { FIRST_CHARACTER, MAX_LABEL_COUNT, OTHER } from '../../model/automaton-format.ts';

/** Assigns an edge label to each character of a language and to each of its fallback characters. */
export class Alphabet {
  readonly labelCount: number;
  /** The character of each label; a space for the reserved labels. */
  readonly characters: readonly string[];
  readonly fallbackCharacters: Descriptor['fallbackCharacters'];
  private readonly labels: Uint8Array;

  constructor({ characters, fallbackCharacters }: Pick<Descriptor, 'characters' | 'fallbackCharacters'>) {
    const distinct = [...new Set((characters + Object.values(fallbackCharacters).flat().join('')).split(''))];
    this.characters = [...Array<string>(FIRST_CHARACTER).fill(' '), ...distinct];
    this.labelCount = this.characters.length;
    this.fallbackCharacters = fallbackCharacters;
    if (this.labelCount > MAX_LABEL_COUNT) {
      throw new RangeError(
        `The alphabet has ${distinct.length} characters; the maximum is ${MAX_LABEL_COUNT - FIRST_CHARACTER}`,
      );
    }
    this.labels = new Uint8Array(Math.max(0, ...distinct.map((character) => character.charCodeAt(0))) + 1).fill(OTHER);
    for (const [index, character] of distinct.entries()) this.labels[character.charCodeAt(0)] = FIRST_CHARACTER + index;
  }

  getLabel(text: string, index: number): number {
    const code = text.charCodeAt(index);
    return code < this.labels.length ? this.labels[code] : OTHER;
  }

  coversText(text: string): boolean {
    for (let index = 0; index < text.length; index++) if (this.getLabel(text, index) === OTHER) return false;
    return true;
  }

  encodeText(text: string): number[] {
    const labels: number[] = [];
    for (let index = 0; index < text.length; index++) labels.push(this.getLabel(text, index));
    return labels;
  }

  decodeLabels(labels: Uint8Array, length: number): string {
    let text = '';
    for (let index = 0; index < length; index++) text += this.characters[labels[index]];
    return text;
  }
}

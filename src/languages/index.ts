import type { Descriptor } from './descriptor.ts';
import { english } from './english.ts';
import { estonian } from './estonian.ts';
import { kazakh } from './kazakh.ts';
import type { Keyboard } from './keyboard.ts';
import { xhosa, zulu } from './nguni.ts';
import { russian } from './russian.ts';

export const DESCRIPTORS: readonly Descriptor[] = [english, kazakh, russian, estonian, zulu, xhosa];

/** The layouts of all built-in languages, by name. */
export const KEYBOARDS: Readonly<Record<string, Keyboard>> = Object.fromEntries(
  DESCRIPTORS.flatMap(({ keyboards }) => Object.entries(keyboards)),
);

export const LAYOUT_NAMES: string[] = Object.keys(KEYBOARDS);

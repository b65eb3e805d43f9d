import { LAYOUT_NAMES } from '../languages/index.ts';
import { LIMITS } from '../text/limits.ts';
import type { CheckOptions, Sensitivity } from './types.ts';

export const SENSITIVITIES: readonly Sensitivity[] = ['careful', 'balanced', 'thorough'];

function validateChoice(name: string, value: string | undefined, choices: readonly string[]): void {
  if (value !== undefined && !choices.includes(value)) {
    throw new RangeError(`Unknown ${name} "${value}"; there are ${choices.join(', ')}`);
  }
}

function validateText(name: string, value: unknown): void {
  if (typeof value !== 'string') throw new TypeError(`${name} must be a string, not ${typeof value}`);
  if (value.length > LIMITS.text) {
    throw new RangeError(
      `${name} has ${value.length} characters; it may have at most ${LIMITS.text.toLocaleString('en')}`,
    );
  }
}

function validateList(name: string, value: unknown): void {
  if (value !== undefined && !(Array.isArray(value) && value.every((element) => typeof element === 'string'))) {
    throw new TypeError(`${name} must be an array of strings`);
  }
}

function validateWordSet(name: string, value: CheckOptions['dictionary']): void {
  if (value && typeof value.has !== 'function') throw new TypeError(`${name} must be a Set or the result of wordSet()`);
}

/** Throws a `TypeError` or `RangeError` that names the invalid argument. `options.language` is checked against the models. */
export function validateOptions(text: string, options: CheckOptions): void {
  validateText('text', text);
  validateText('field', options.field ?? '');
  validateText('nearby', options.nearby ?? '');
  validateText('language', options.language ?? '');
  validateChoice('sensitivity', options.sensitivity, SENSITIVITIES);
  validateChoice('layout', options.layout, LAYOUT_NAMES);
  validateList('hints', options.hints);
  validateList('preferredLanguages', options.preferredLanguages);
  validateList('replaced', options.replaced);
  validateWordSet('dictionary', options.dictionary);
  validateWordSet('dismissed', options.dismissed);
}

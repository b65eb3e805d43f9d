// The elements that several panels share.
import type { Host, MessageKey } from '../host.ts';
import { type Child, createElement } from './elements.ts';
import { createIcon, type IconName } from './icons.ts';

/** A falsy handler leaves its button out. */
export type Handler = (() => unknown) | false | undefined;

const ACTION_ICONS: Partial<Record<MessageKey, IconName>> = {
  cardAddWord: 'add',
  cardAllIssues: 'list',
  cardChangeAll: 'convert',
  cardConvertAll: 'convert',
  cardIgnoreOnce: 'ignore',
  cardNeverSuggest: 'hide',
  fixUndo: 'undo',
  listFixAll: 'sure',
  offTitle: 'power',
  panelClose: 'close',
};

export function createButton(
  label: string,
  onPress: () => unknown,
  attributes = {},
  ...content: Child[]
): HTMLButtonElement {
  const children = content.length > 0 ? content : [label];
  const button = createElement('button', { type: 'button', 'aria-label': label, ...attributes }, ...children);
  button.addEventListener('click', onPress);
  return button;
}

export function createIconButton(label: string, icon: IconName, onPress: () => unknown): HTMLButtonElement {
  return createButton(label, onPress, { class: 'tool', title: label }, createIcon(icon));
}

/** Creates the button for the message `key`, with its icon. The class `tool` shows only the icon. */
export function createAction(host: Host, key: MessageKey, onPress: Handler, className = ''): HTMLElement | undefined {
  if (!onPress) return undefined;
  const [label, icon] = [host.getMessage(key), ACTION_ICONS[key]];
  if (icon && className === 'tool') return createIconButton(label, icon, onPress);
  return createButton(label, onPress, { class: `action ${className}` }, icon && createIcon(icon), label);
}

/** Returns undefined if there are no children. */
export function createGroup(className: string, ...children: Child[]): HTMLElement | undefined {
  return children.some(Boolean) ? createElement('div', { class: className }, ...children) : undefined;
}

export function createBrand(): HTMLElement {
  return createElement('span', { class: 'brand' }, createIcon('logo'), 'Tuzet');
}

/** The top of a panel that stands beside the field. */
export function createHeader(title: Child, ...tools: Child[]): HTMLElement {
  return createElement('div', { class: 'header' }, createBrand(), createElement('p', {}, title), ...tools);
}

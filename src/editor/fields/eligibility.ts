// Decides from markup alone which elements hold prose.
import { getComposedAncestors, isContentEditable, isTextControl, type TextControl } from '../dom.ts';
import { getEditContext } from './edit-context.ts';
import { getIdentifiers, getLabels } from './labels.ts';
import { getPageSpellcheck } from './native-spellcheck.ts';
import { isSecretField } from './secrets.ts';

const CODE_EDITOR =
  '.monaco-editor, .ace_editor, .xterm, .codeflask, .prism-code-editor, .npm__react-simple-code-editor__textarea, ' +
  'code, pre, [role=code]';
/** Also used for notes and posts, where the page sets `spellcheck="true"` on it. */
const CODE_MIRROR = '.cm-editor, .CodeMirror';
/** The autofill tokens of HTML, all of which name personal data. Pages use any other value to switch autofill off. */
const AUTOFILL_TOKEN = new RegExp(
  '(^|\\s)((\\w+-|user|nick)?name|\\w+-password|one-time-code|webauthn|street-address|postal-code|sex|url|photo|' +
    'email|impp|language|(honorific|cc|address|country|organization|transaction|bday|tel)(-\\S+)?)(\\s|$)',
  'i',
);
const PROSE_LABEL =
  /\b(post|comment|message|reply|body|markdown|article|story|notes?|description|review|answer|question|bio|essay|write)\b|коммент|сообщени|пікір|хабарлама|kommentaar|sõnum|postitus/i;
const CODE_LABEL =
  /\b(code|source|script|json|ya?ml|xml|html|css|sql|query|config\w*|regex|request|response|snippet)\b/i;
/** How many levels above a block its editor's container may be. */
const MAX_BLOCK_DEPTH = 4;

/** Whether `control` looks like a box for code or identifiers, on which the page has switched spellchecking off. */
function isOptedOut(control: TextControl): boolean {
  if (getPageSpellcheck(control) !== false) return false;
  if (control.localName === 'input') return true;
  if (!/mono|courier|consolas/i.test(getComputedStyle(control).fontFamily)) return false;
  const labels = [...getIdentifiers(control), ...getLabels(control)].join(' ');
  return !PROSE_LABEL.test(labels) || CODE_LABEL.test(labels);
}

function isEligibleControl(control: TextControl): boolean {
  return (
    /^(text|search|textarea)$/.test(control.type) &&
    /^(|text|search)$/.test(control.inputMode) &&
    !AUTOFILL_TOKEN.test(control.getAttribute('autocomplete') ?? '') &&
    !control.readOnly &&
    !isOptedOut(control)
  );
}

export function isEditable(element: Element): boolean {
  return isTextControl(element) || isContentEditable(element) || getEditContext(element) !== null;
}

/** Rich editors set `spellcheck="false"` by default, so there it does not mean "not prose". */
export function isEligibleField(element: Element): element is HTMLElement {
  // An editable root leaves no parent for the overlay, and a canvas holds no text.
  if (!isEditable(element) || element.matches('html, canvas')) return false;
  if (isTextControl(element) && !isEligibleControl(element)) return false;
  const requestsChecking = !isTextControl(element) && getPageSpellcheck(element) === true;
  const codeEditors = requestsChecking ? CODE_EDITOR : `${CODE_EDITOR}, ${CODE_MIRROR}`;
  return !getComposedAncestors(element).some((ancestor) => ancestor.matches(codeEditors)) && !isSecretField(element);
}

/** A separate field has a border of its own; a paragraph of a block editor has none. */
function isBlock(element: HTMLElement): boolean {
  const isEditingHost = element.isContentEditable && !element.parentElement?.isContentEditable;
  return isEditingHost && getComputedStyle(element).borderTopWidth === '0px';
}

/** Returns the other paragraphs of the block editor, one editable element each, to which `element` belongs. */
export function findSiblingBlocks(element: HTMLElement): HTMLElement[] {
  if (!isBlock(element)) return [];
  const ancestors = getComposedAncestors(element).slice(1, 1 + MAX_BLOCK_DEPTH);
  const container = ancestors.findLast((ancestor) => !ancestor.matches('body, html'));
  const editables = container?.querySelectorAll<HTMLElement>('[contenteditable]') ?? [];
  return Array.from(editables).filter((editable) => editable !== element && isBlock(editable));
}

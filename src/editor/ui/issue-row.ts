// One row of the list: an issue in its context, with its fixes as buttons.
import type { Host } from '../host.ts';
import { canAddToDictionary, type FieldIssue, getUnderlineStyle, isCounted } from '../state/issues.ts';
import { createAction, createButton } from './controls.ts';
import { createElement } from './elements.ts';
import { createIcon } from './icons.ts';

/** Characters of context before and after the word. */
const CONTEXT_LENGTH = { before: 18, after: 24 };
/** A row has room for this many characters of suggestions, each counted with its padding. */
const MAX_SUGGESTIONS_LENGTH = 28;
const SUGGESTION_PADDING_LENGTH = 3;

export interface RowActions {
  choose(suggestion: string): unknown;
  ignore(): unknown;
  addWord(): unknown;
  openCard(): unknown;
}

/** Returns the whole words on each side of `issue` in its line. An ellipsis marks a cut. */
export function getContext(text: string, { start, end }: FieldIssue): [before: string, after: string] {
  const before = text.slice(Math.max(0, start - CONTEXT_LENGTH.before - 1), start).replace(/^.*\n/s, '');
  const after = text.slice(end, end + CONTEXT_LENGTH.after + 1).replace(/\n.*/s, '');
  const format = (context: string): string => context.replaceAll('\ufffc', '▫').replace(/\s+/g, ' ');
  return [
    format(before.length > CONTEXT_LENGTH.before ? before.replace(/^\S*\s*/, '…') : before.trimStart()),
    format(after.length > CONTEXT_LENGTH.after ? after.replace(/\s*\S*$/, '…') : after.trimEnd()),
  ];
}

function selectSuggestions({ suggestions }: FieldIssue): string[] {
  let length = 0;
  return suggestions.filter((suggestion, index) => {
    length += suggestion.length + SUGGESTION_PADDING_LENGTH;
    return index === 0 || length <= MAX_SUGGESTIONS_LENGTH;
  });
}

export function createIssueRow(host: Host, text: string, issue: FieldIssue, actions: RowActions): HTMLElement {
  const { original, language: lang, sure, glosses } = issue;
  const [before, after] = getContext(text, issue);
  const label = before + original + after;
  const word = createElement('span', { class: 'original' }, original);
  const fixes = selectSuggestions(issue).map((suggestion, index) => {
    const isFix = index === 0 && isCounted(issue);
    const attributes = { class: isFix ? 'word fix' : 'word', lang };
    const icon = isFix && sure && createIcon('sure');
    const button = createButton(suggestion, () => actions.choose(suggestion), attributes, icon, suggestion);
    const title = glosses?.suggestions[index] ?? (icon && host.getMessage('listSure'));
    if (title) button.title = title;
    return button;
  });
  return createElement(
    'div',
    { class: `row ${getUnderlineStyle(issue)}`, role: 'group', 'aria-label': `${original}: ${label}` },
    createButton(label, actions.openCard, { class: 'context', lang }, before, word, after),
    createElement('div', { class: 'fixes' }, ...fixes),
    createAction(host, 'cardAddWord', canAddToDictionary(issue) && actions.addWord, 'tool'),
    createAction(host, 'cardIgnoreOnce', actions.ignore, 'tool'),
  );
}

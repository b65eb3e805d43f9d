// The card of one word.
import type { Host, MessageKey } from '../host.ts';
import { type FieldIssue, getUnderlineStyle, ISSUE_KINDS } from '../state/issues.ts';
import { createAction, createBrand, createButton, createGroup, createIconButton, type Handler } from './controls.ts';
import { createElement } from './elements.ts';
import { createMarkedWord } from './letter-diff.ts';
import { onLocalVoice, speakText } from './speech.ts';
import type { View } from './view.ts';

export interface CardOptions {
  /** Whether the user asked about a word that is correct. */
  isValid?: boolean;
  /** Absent for text that cannot be edited. */
  choose?: (suggestion: string) => unknown;
  actions: Partial<Record<MessageKey, Handler>>;
  /** The number of words that Change all changes. */
  repeatCount?: number;
  /** The start of the text that Convert whole message gives. */
  convertedText?: string;
}

/** The gloss of the suggestion at `index`, or else its dictionary form. */
function createNote(
  host: Host,
  { glosses, lemmas, suggestions, language: lang }: FieldIssue,
  index: number,
): HTMLElement | undefined {
  const [gloss, lemma] = [glosses?.suggestions[index], lemmas?.[index]];
  if (gloss) return createElement('small', { lang, title: gloss }, gloss);
  if (!lemma || lemma.toLowerCase() === suggestions[index].toLowerCase()) return undefined;
  return createElement('small', { class: 'lemma', lang, title: host.getMessage('cardLemma', lemma) }, lemma);
}

function createSuggestionRow(
  host: Host,
  issue: FieldIssue,
  index: number,
  isPrimary: boolean,
  choose: CardOptions['choose'],
): HTMLElement {
  const suggestion = issue.suggestions[index];
  const attributes = { class: isPrimary ? 'word primary' : 'word', lang: issue.language };
  const letters = createMarkedWord(suggestion, issue.original);
  const word = choose
    ? createButton(suggestion, () => choose(suggestion), attributes, ...letters)
    : createElement('span', attributes, ...letters);
  const note = createNote(host, issue, index);
  // Screen readers announce the title after the suggestion.
  if (note) word.title = note.title;
  return createElement('div', {}, word, note);
}

function createTypedRow({ original, suggestions, glosses }: FieldIssue, lang: string): HTMLElement {
  const word = createElement('span', { class: 'typed' }, ...createMarkedWord(original, suggestions[0] ?? original));
  return createElement('div', {}, word, glosses && createElement('small', { lang }, glosses.typed));
}

/** For an unknown word, Add to dictionary comes first and no suggestion is emphasised. */
export function createCardView(host: Host, issue: FieldIssue, options: CardOptions): View {
  const { kind, language, original, suggestions, offensive } = issue;
  const { isValid, choose, actions, repeatCount, convertedText } = options;
  const createButtonFor = (key: MessageKey, className?: string): HTMLElement | undefined =>
    createAction(host, key, actions[key], className);
  const isUnknown = kind === 'unknown' && !offensive;
  const hasPrimary = !isUnknown && !isValid && choose !== undefined;
  const rows = suggestions.map((_, index) =>
    createSuggestionRow(host, issue, index, hasPrimary && index === 0, choose),
  );
  const title = host.getMessage(isValid ? 'kindValid' : offensive ? 'kindOffensive' : ISSUE_KINDS[kind].titleKey);
  const warning = offensive && host.getMessage('cardOffensive');
  const description = rows.length > 0 ? host.getMessage('cardLabel', original, suggestions.join(', ')) : original;
  const createDetail = (text: string): HTMLElement => createElement('small', { lang: language }, text);
  return {
    name: 'card',
    label: [title, description, warning].filter(Boolean).join(' '),
    content: [
      createGroup(
        `body ${isValid ? 'valid' : getUnderlineStyle(issue)}`,
        createElement('p', { class: 'title' }, title),
        warning && createElement('p', { class: 'warning' }, warning),
        createGroup(
          'suggestions',
          createTypedRow(issue, language),
          isUnknown && createButtonFor('cardAddWord', 'primary'),
          !hasPrimary && rows.length > 0 && createElement('p', {}, host.getMessage('cardSimilar')),
          ...rows,
        ),
        actions.cardChangeAll && createGroup('bulk', createButtonFor('cardChangeAll'), createDetail(`×${repeatCount}`)),
        convertedText && createGroup('bulk conversion', createButtonFor('cardConvertAll'), createDetail(convertedText)),
      ),
      createGroup(
        'actions',
        !isUnknown && createButtonFor('cardAddWord'),
        createButtonFor('cardNeverSuggest'),
        createGroup('ignore-actions', createButtonFor('cardIgnoreOnce'), createButtonFor('cardIgnoreAll', 'quiet')),
      ),
      createGroup(
        'footer',
        createBrand(),
        createButtonFor('cardAllIssues', 'quiet'),
        createButtonFor('offTitle', 'tool'),
        createButtonFor('panelClose', 'tool'),
      ),
    ],
    onOpen(signal, updatePosition): void {
      if (rows.length === 0) return;
      onLocalVoice(language, signal, () => {
        for (const [index, word] of suggestions.entries()) {
          rows[index].append(
            createIconButton(host.getMessage('cardSpeak', word), 'speak', () => speakText(word, language)),
          );
        }
        updatePosition();
      });
    },
  };
}

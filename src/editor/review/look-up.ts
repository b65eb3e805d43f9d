// Asks the service about a word that has no issue.
import type { Span } from '../../text/span.ts';
import { getPageLanguage } from '../dom.ts';
import type { Host } from '../host.ts';
import type { FieldIssue } from '../state/issues.ts';
import { shiftSpan } from '../state/spans.ts';
import { createCardView } from '../ui/card-view.ts';
import { createElement } from '../ui/elements.ts';
import { Panel, type PanelEnvironment } from '../ui/panel.ts';
import type { View } from '../ui/view.ts';

/** Characters of text that are sent on each side of the selection's start. */
const CONTEXT_LENGTH = 300;

/** Returns the word of `text` at `span` with its alternatives, or a message for the user. */
export async function lookUpWord(
  host: Host,
  element: Element,
  text: string,
  span: Span,
): Promise<{ issue: FieldIssue; isValid: boolean } | string> {
  const before = text.slice(Math.max(0, span.start - CONTEXT_LENGTH), span.start).replace(/^.*\n/s, '');
  // The engine would take an indented line for code.
  const offset = span.start - before.trimStart().length;
  const reply = await host.sendRequest('lookUp', {
    text: text.slice(offset, span.start + CONTEXT_LENGTH),
    span: shiftSpan({ start: span.start, end: span.end }, -offset),
    pageLanguage: getPageLanguage(element),
  });
  if (!reply.ok) return reply.error;
  if (!reply.value.issue) return host.getMessage('lookUpNone');
  const issue = shiftSpan(reply.value.issue, offset);
  return { issue: { ...issue, original: text.slice(issue.start, issue.end) }, isValid: reply.value.isValid };
}

/** Shows the card of the word that is selected in the page's own text, which cannot be edited. */
export async function lookUpPageSelection(
  host: Host,
  environment: PanelEnvironment,
  signal: AbortSignal,
): Promise<void> {
  const selection = getSelection();
  if (!selection || selection.isCollapsed) return;
  const range = selection.getRangeAt(0).cloneRange();
  const { startContainer, startOffset, endContainer, endOffset } = range;
  const element = startContainer.parentElement ?? document.body;
  const before = startContainer.nodeValue?.slice(0, startOffset) ?? '';
  const selected = String(selection);
  const text = (before + selected + (endContainer.nodeValue?.slice(endOffset) ?? '')).replace(/\s/g, ' ');
  const result = await lookUpWord(host, element, text, { start: before.length, end: before.length + selected.length });
  if (signal.aborted) return;
  const close = (): void => panel.close();
  const view: View =
    typeof result === 'string'
      ? { name: 'notice', label: result, content: [createElement('p', {}, result)] }
      : createCardView(host, result.issue, { isValid: result.isValid, actions: { panelClose: close } });
  const getAnchorRect = (): DOMRect | undefined => range.getClientRects()[0];
  const panel = new Panel(view, { ...environment, element, getAnchorRect, takesFocus: true, onDismiss: close });
  signal.addEventListener('abort', close);
}

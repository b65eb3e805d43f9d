// Applies the edits that the user chose in a panel, and reports what happened.
import type { Edit } from '../../text/edits.ts';
import type { ReplaceResult } from '../editing/replace.ts';
import type { FieldServices } from '../field-services.ts';
import type { FixRunner } from '../fix-runner.ts';
import type { MessageKey } from '../host.ts';
import { rebaseSpan } from '../state/spans.ts';

const FAILURE_MESSAGES = {
  stale: 'fixStale',
  interrupted: 'fixInterrupted',
  refused: 'fixRefused',
  altered: 'fixAltered',
  'too-long': 'fixTooLong',
} satisfies Record<string, MessageKey>;

function reportResult(
  { field, host, view }: FieldServices,
  { status, appliedCount }: ReplaceResult,
  editCount: number,
): void {
  if (appliedCount === editCount) return void view.panels.announce(host.getMessage('fixDone', appliedCount));
  const { maxLength = 0 } = field.element as Partial<HTMLTextAreaElement>;
  const cause = host.getMessage(FAILURE_MESSAGES[status === 'done' ? 'stale' : status], maxLength.toLocaleString());
  const progress = editCount > 1 ? `${host.getMessage('fixProgress', appliedCount, editCount)} ` : '';
  view.panels.showNotice(progress + cause);
}

/**
 * `edits` refer to `baseText`, which the field held when they were shown. Those whose text has changed are skipped.
 * If all were made, returns them as edits of the text that they changed.
 */
export async function applyChosenEdits(
  services: FieldServices,
  fixRunner: FixRunner,
  baseText: string,
  edits: readonly Edit[],
  keepsPanel = false,
): Promise<{ text: string; edits: Edit[] } | null> {
  if (fixRunner.isBusy) return null;
  const { store, view, scheduler, syncText } = services;
  syncText();
  const { text } = store.state;
  const currentEdits = edits.flatMap((edit) => rebaseSpan(edit, baseText, text) ?? []);
  // The page may have reordered paragraphs.
  currentEdits.sort((a, b) => a.start - b.start);
  const caret = view.panels.getUserSelection();
  if (!keepsPanel) view.panels.close();
  const result = await fixRunner.replaceText(currentEdits, caret, 'fix');
  const appliedEdits = currentEdits.slice(currentEdits.length - result.appliedCount);
  store.dispatch({ type: 'wordsReplaced', words: appliedEdits.map(({ start, end }) => text.slice(start, end)) });
  void scheduler.flushChecks();
  reportResult(services, result, edits.length);
  return result.appliedCount === edits.length ? { text, edits: appliedEdits } : null;
}

import type { IssueKind } from '../../engine/types.ts';
import type { PageIssue } from '../../protocol/field-messages.ts';
import type { MessageKey } from '../host.ts';

export type FieldIssueKind = IssueKind | 'unknown' | 'case' | 'grammar';

/** An issue with its source text. `suggestions` may be empty. */
export interface FieldIssue extends Omit<PageIssue, 'kind'> {
  kind: FieldIssueKind;
  original: string;
}

interface KindDescriptor {
  titleKey: MessageKey;
  underline: 'wavy' | 'dotted' | 'faint';
  /** Whether the source text is valid in another context, so that adding it to the dictionary makes no sense. */
  isContextual: boolean;
}

export const ISSUE_KINDS: Record<FieldIssueKind, KindDescriptor> = {
  'non-word': { titleKey: 'kindNonWord', underline: 'wavy', isContextual: false },
  'real-word': { titleKey: 'kindRealWord', underline: 'dotted', isContextual: true },
  spacing: { titleKey: 'kindSpacing', underline: 'wavy', isContextual: false },
  letters: { titleKey: 'kindLetters', underline: 'wavy', isContextual: false },
  layout: { titleKey: 'kindLayout', underline: 'wavy', isContextual: false },
  script: { titleKey: 'kindScript', underline: 'wavy', isContextual: false },
  case: { titleKey: 'kindCase', underline: 'dotted', isContextual: true },
  grammar: { titleKey: 'kindGrammar', underline: 'dotted', isContextual: true },
  unknown: { titleKey: 'kindUnknown', underline: 'faint', isContextual: false },
};

/** An unknown word is marked, but is not known to be an error. */
export function isCounted({ kind, offensive }: FieldIssue): boolean {
  return kind !== 'unknown' || offensive === true;
}

export function getUnderlineStyle({ kind, offensive }: FieldIssue): KindDescriptor['underline'] | 'offensive' {
  return offensive ? 'offensive' : ISSUE_KINDS[kind].underline;
}

export function canAddToDictionary({ kind, original }: FieldIssue): boolean {
  return !ISSUE_KINDS[kind].isContextual && !/\s/.test(original);
}

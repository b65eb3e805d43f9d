import type { IssueKind, Span } from '../engine/types.ts';
import type { InformalKind } from '../languages/descriptor.ts';

export interface Change<Kind> extends Span {
  kind: Kind;
  /** Best first. The first is applied in the normalised text. */
  suggestions: string[];
}

export type WordChange = Change<InformalKind | IssueKind> & { confidence: number };
export type TypographyChange = Change<'case' | 'punctuation'>;

export interface TypedValue extends Span {
  type: 'date' | 'time' | 'phone' | 'money' | 'link';
  canonical: string;
}

/** Each list is in text order, with offsets into the input text. No two changes overlap. */
export interface Normalised {
  text: string;
  /** The replaced words. */
  issues: WordChange[];
  /** Changes to case and punctuation alone. */
  typography: TypographyChange[];
  /** Values stay as typed in `text`. */
  values: TypedValue[];
}

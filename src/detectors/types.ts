import type { DecoderContext } from '../engine/lattice/decoder-context.ts';
import type { CheckOptions, IssueKind, Span } from '../engine/types.ts';
import type { Token } from '../text/tokens.ts';

/** `default` is the decoder that `check` uses. */
export const DETECTOR_NAMES = ['dictionary', 'channel', 'cohesion', 'trigram', 'quadrigram', 'default'] as const;
export type DetectorName = (typeof DETECTOR_NAMES)[number];

/** `join` is the union of the detectors' results, and `intersect` their intersection. */
export const COMBINATIONS = ['join', 'intersect'] as const;
export type Combination = (typeof COMBINATIONS)[number];

export interface DetectOptions extends CheckOptions {
  detectors: readonly DetectorName[];
  /** Defaults to `join`. */
  combine?: Combination;
}

export interface Detection extends Span {
  kind: IssueKind;
  /** Zero to five, best first. */
  suggestions: string[];
  language: string;
  /** The detectors that flagged the span. */
  detectors: DetectorName[];
}

export const MAX_SUGGESTION_COUNT = 5;

/** A flagged token with its folded corrections, best first. */
export interface DetectorMatch {
  token: Token;
  corrections: string[];
}

/** Receives all sentences of a text that are in one language. */
export type Detector = (sentences: Token[][], context: DecoderContext) => DetectorMatch[];

/** Offsets are UTF-16 units into the text as given. */
export interface Span {
  start: number;
  end: number;
}

export function spansOverlap(first: Span, second: Span): boolean {
  return first.start < second.end && second.start < first.end;
}

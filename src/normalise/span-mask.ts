import type { Span } from '../text/span.ts';

/** Records which offsets of a text are reserved, so that accepted spans never overlap. */
export class SpanMask {
  readonly #isReserved: Uint8Array;

  constructor(textLength: number, reserved: readonly Span[] = []) {
    this.#isReserved = new Uint8Array(textLength);
    for (const { start, end } of reserved) this.#isReserved.fill(1, start, end);
  }

  /** Reserves the span and returns true, unless any of it is reserved. An empty span needs one unreserved side. */
  reserveSpan({ start, end }: Span): boolean {
    const isReserved = this.#isReserved;
    if (start === end ? isReserved[start - 1] && isReserved[start] : isReserved.subarray(start, end).includes(1))
      return false;
    isReserved.fill(1, start, end);
    return true;
  }
}

// The comments that switch checking off for a line or a region.
import { findLowerBound } from '../model/binary-search.ts';
import type { Section } from './readers/index.ts';

const DIRECTIVE = /^\W*tuzet-(disable-next-line|disable-line|disable|enable)(?!-?\w)/;

/** Holds the directives of one input, section by section. */
export class DirectiveFilter {
  readonly #disabledLines = new Set<number>();
  /** The offsets in the current section at which checking is switched off, then on, and so forth. */
  #toggleOffsets: number[] = [];

  readSection({ source, comments }: Section, getLineNumber: (offset: number) => number): void {
    const offsets = this.#toggleOffsets.length % 2 === 1 ? [0] : [];
    for (const { start, end } of comments.toSorted((a, b) => a.start - b.start)) {
      const name = DIRECTIVE.exec(source.slice(start, end))?.[1];
      if (!name) continue;
      // The comment itself is never checked.
      if (offsets.length % 2 === 0) offsets.push(start, ...(name === 'disable' ? [] : [end]));
      else if (name === 'enable') offsets.push(end);
      if (name === 'disable-line') this.#disabledLines.add(getLineNumber(start));
      if (name !== 'disable-next-line') continue;
      // Formatters put a blank line after a comment.
      const gapLength = /^\s*[\r\n]/.exec(source.slice(end))?.[0].length ?? 0;
      this.#disabledLines.add(getLineNumber(end + gapLength - 1) + 1);
    }
    this.#toggleOffsets = offsets;
  }

  /** `offset` is into the source of the last section that was read. */
  isSuppressed(offset: number, lineNumber: number): boolean {
    return this.#disabledLines.has(lineNumber) || findLowerBound(this.#toggleOffsets, offset + 1) % 2 === 1;
  }
}

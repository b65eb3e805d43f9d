// Checks one input, and locates each result in its source.
import type { Issue, IssueKind, Span } from '../engine/types.ts';
import { findLowerBound } from '../model/binary-search.ts';
import { DirectiveFilter } from './directives.ts';
import { readSections, type Section } from './readers/index.ts';

export interface ReportedIssue extends Span, Pick<Issue, 'suggestions'> {
  kind: IssueKind | 'unchecked';
  sure?: boolean;
}

export type TextChecker = (text: string) => Promise<{ issues: ReportedIssue[]; unchecked?: Span[] }>;

/** Lines and columns are counted from 1, in UTF-16 code units. `endColumn` is exclusive. */
export interface Diagnostic {
  file: string;
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
  /** With offsets into `blockText`. */
  issue: ReportedIssue;
  blockText: string;
  /** Whether it sets the exit status. */
  isError: boolean;
  /** The span of the section's source that a sure fix replaces, or null if there is none or it would change markup. */
  fixSpan: Span | null;
}

/** An unchecked sentence with fewer words is usually a name or a term. */
const MIN_FOREIGN_WORD_COUNT = 4;

function isError({ kind, start, end }: ReportedIssue, text: string): boolean {
  if (kind !== 'unchecked') return kind !== 'unknown';
  const words = text.slice(start, end).match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Thai}]|(?<!\S)\p{L}[\p{L}\p{M}]+/gu);
  return (words?.length ?? 0) >= MIN_FOREIGN_WORD_COUNT;
}

/** Returns a function that converts an offset into the section's source to a line and a column. */
function createLocator({ firstLineNumber, source }: Section): (offset: number) => [line: number, column: number] {
  const lineStarts = [0, ...source.matchAll(/\r\n?|\n/g).map(({ 0: ending, index }) => index + ending.length)];
  return (offset) => {
    const lineIndex = findLowerBound(lineStarts, offset + 1) - 1;
    return [firstLineNumber + lineIndex, offset - lineStarts[lineIndex] + 1];
  };
}

/** Yields each section of the input at `path` with its diagnostics, in source order. */
export async function* checkInput(
  path: string,
  checkText: TextChecker,
): AsyncGenerator<{ source: string; diagnostics: Diagnostic[] }> {
  const filter = new DirectiveFilter();
  for await (const section of readSections(path)) {
    const locateOffset = createLocator(section);
    filter.readSection(section, (offset) => locateOffset(offset)[0]);
    const diagnostics: Diagnostic[] = [];
    for (const block of section.blocks) {
      const { issues, unchecked = [] } = await checkText(block.text);
      const skipped = unchecked.map(
        (span): ReportedIssue => ({ ...span, kind: 'unchecked', suggestions: [], sure: false }),
      );
      for (const issue of [...issues, ...skipped].sort((a, b) => a.start - b.start)) {
        const { start, end } = block.getSourceSpan(issue);
        const [[line, column], [endLine, endColumn]] = [locateOffset(start), locateOffset(end)];
        if (filter.isSuppressed(start, line)) continue;
        diagnostics.push({
          ...{ file: section.sourceName, line, column, endLine, endColumn, issue, blockText: block.text },
          isError: isError(issue, block.text),
          fixSpan: issue.sure ? block.getEditableSpan(issue, 'spelling') : null,
        });
      }
    }
    const skipped = diagnostics.filter(({ issue }) => issue.kind === 'unchecked');
    const skippedLength = skipped.reduce((sum, { issue }) => sum + issue.end - issue.start, 0);
    // Short sentences count too where they are most of the text.
    if (2 * skippedLength > section.blocks.reduce((sum, { text }) => sum + text.length, 0))
      for (const diagnostic of skipped) diagnostic.isError = true;
    yield { source: section.source, diagnostics };
  }
}

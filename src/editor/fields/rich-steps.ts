// Turns edits into replacements that keep a rich editor's formats and links.
import { applyEdits, computeEdit, type Edit } from '../../text/edits.ts';
import type { Span } from '../../text/span.ts';
import type { Step } from './field.ts';

/** Bounds the text that is retyped for each edit. */
const MAX_MERGE_GAP = 400;
/** White space that would not come back the same if it were typed again. */
const FRAGILE_SPACE = /[^\S ]| {2}/;

export interface NodeStructure {
  isInOneNode(span: Span): boolean;
  isInClosedLink(span: Span): boolean;
  isNodeBoundary(offset: number): boolean;
}

/**
 * Returns the same change over the fewest characters, so that the formats around it stay. It still replaces something
 * with something, because editors merge a bare insertion or deletion into the undo step of the typing before it. For
 * that it takes in a neighbouring character, preferably with no format boundary in between.
 */
export function minimiseEdit(text: string, edit: Edit, isBoundary: (offset: number) => boolean): Edit {
  const inner = computeEdit(text.slice(edit.start, edit.end), edit.replacement);
  const start = edit.start + inner.start;
  const end = edit.start + inner.end;
  const { replacement } = inner;
  if (start < end && replacement) return { start, end, replacement };
  const toNeighbour = (character = ''): string => character.replace(/[\n\ufffc]/, '');
  const before = toNeighbour([...text.slice(Math.max(0, start - 2), start)].at(-1));
  const after = toNeighbour([...text.slice(end, end + 2)].at(0));
  const prefersAfter = isBoundary(start) === isBoundary(end) ? start === edit.start : isBoundary(start);
  return before && !(after && prefersAfter)
    ? { start: start - before.length, end, replacement: before + replacement }
    : { start, end: end + after.length, replacement: replacement + after };
}

/** Merges adjacent edits, with the text between them, where `canMerge` allows. Editors bound their undo depth. */
export function mergeEdits(text: string, edits: readonly Edit[], canMerge: (a: Edit, b: Edit) => boolean): Step[] {
  const merged: Step[] = [];
  edits.forEach((edit, index) => {
    const last = merged.at(-1);
    if (last && canMerge(edits[index - 1], edit)) {
      last.replacement += text.slice(last.end, edit.start) + edit.replacement;
      last.end = edit.end;
      last.editCount++;
    } else merged.push({ ...edit, editCount: 1 });
  });
  return merged;
}

/**
 * Lexical and ProseMirror put what is typed at the edge of a link outside it, and drop a link that is typed over. So
 * the new letters are inserted between two old ones, which are then deleted. Returns the edits in execution order.
 */
export function splitEditAtLinkBoundary(text: string, edit: Edit, isAtStart: boolean, isAtEnd: boolean): Edit[] {
  const { start, end, replacement } = edit;
  const [firstCharacter = ''] = text.slice(start, end);
  const pivot = isAtStart ? start + firstCharacter.length : start;
  if ((!isAtStart && !isAtEnd) || (isAtEnd && pivot === end)) return [edit];
  const { length } = replacement;
  return [
    { start: pivot, end: pivot, replacement },
    { start: pivot + length, end: end + length, replacement: '' },
    { start, end: pivot, replacement: '' },
  ].filter((part) => part.start < part.end || part.replacement);
}

export function planRichSteps(text: string, edits: readonly Edit[], structure: NodeStructure): Step[] | null {
  if (edits.some(({ start, end }) => /[\n\ufffc]/.test(text.slice(start, end)))) return null;
  // A text node has one format throughout and holds no mention, so the text between two edits in it can be retyped.
  const canMerge = (a: Edit, b: Edit): boolean =>
    b.start - a.end <= MAX_MERGE_GAP &&
    structure.isInOneNode({ start: a.start, end: b.end }) &&
    !FRAGILE_SPACE.test(text.slice(a.end - 1, b.start + 1));
  const isBoundary = (offset: number): boolean =>
    text.slice(Math.max(0, offset - 1), offset + 1).includes('\n') || structure.isNodeBoundary(offset);
  // Each step sees the result of the steps before it, since it may take in a letter of the following edit.
  let editedText = text;
  return mergeEdits(text, edits, canMerge)
    .reverse()
    .flatMap((merged) => {
      const edit = minimiseEdit(editedText, merged, isBoundary);
      const parts = structure.isInClosedLink(edit)
        ? splitEditAtLinkBoundary(editedText, edit, isBoundary(edit.start), isBoundary(edit.end))
        : [edit];
      editedText = applyEdits(editedText, [merged]);
      return parts.map((part) => ({ ...part, editCount: part === parts.at(-1) ? merged.editCount : 0 }));
    });
}

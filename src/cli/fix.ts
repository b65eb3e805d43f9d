// Applies the sure fixes to a file, or previews them.
import { accessSync, constants, readFileSync, statSync } from 'node:fs';
import { relative, sep } from 'node:path';
import { applyEdits } from '../text/edits.ts';
import { checkInput, type Diagnostic, type TextChecker } from './diagnostics.ts';
import { encodeLike, getEncoding } from './encoding.ts';
import { getSourceName, STDIN_PATH } from './input.ts';
import { writeFileAtomically } from './output-file.ts';
import { formatUnifiedDiff } from './unified-diff.ts';

export interface FixPlan {
  before: string;
  after: string;
  /** Every diagnostic of `before`. */
  diagnostics: Diagnostic[];
}

export async function planFixes(path: string, checkText: TextChecker): Promise<FixPlan> {
  const sections = await Array.fromAsync(checkInput(path, checkText));
  const fixedSources = sections.map(({ source, diagnostics }) =>
    applyEdits(
      source,
      diagnostics.flatMap(({ fixSpan, issue }) => (fixSpan ? { ...fixSpan, replacement: issue.suggestions[0] } : [])),
    ),
  );
  return {
    before: sections.map(({ source }) => source).join(''),
    after: fixedSources.join(''),
    diagnostics: sections.flatMap(({ diagnostics }) => diagnostics),
  };
}

export function writeFixes(path: string, { before, after }: FixPlan): void {
  if (!statSync(path).isFile()) throw new Error('is not a regular file, and was not fixed');
  // A rename would replace even a read-only file.
  accessSync(path, constants.W_OK);
  const bytes = readFileSync(path);
  if (!encodeLike(bytes, before).equals(bytes)) throw new Error('changed while it was checked, and was not fixed');
  writeFileAtomically(path, encodeLike(bytes, after));
}

export function formatFixDiff(path: string, { before, after }: FixPlan): string {
  const isFile = path !== STDIN_PATH && statSync(path).isFile();
  const bytes = isFile ? readFileSync(path) : Buffer.alloc(0);
  // A patch applies to a UTF-8 file only with its byte-order mark.
  const mark = getEncoding(bytes) === 'utf-8' ? encodeLike(bytes, '').toString() : '';
  const name = isFile ? relative('.', path).replaceAll(sep, '/') : getSourceName(path);
  const diff = formatUnifiedDiff(name, mark + before, mark + after);
  return process.stdout.isTTY ? diff.replace(/[^\P{Cc}\t\n]/gu, ' ') : diff;
}

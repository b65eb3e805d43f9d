import type { CheckOptions, Issue } from '../../src/engine/index.ts';
import { createChecker } from '../../src/library/index.ts';

export const checker = await createChecker();

export async function findIssues(text: string, options: CheckOptions = {}) {
  const { issues } = await checker.check(text, options);
  return issues.map((issue) => ({ ...issue, typed: text.slice(issue.start, issue.end) }));
}

function applySuggestions(text: string, issues: Issue[]) {
  return issues.reduceRight(
    (result, { start, end, suggestions }) => result.slice(0, start) + suggestions[0] + result.slice(end),
    text,
  );
}

/** Applies the first suggestion of every issue that is not `unknown`. */
export async function applyFixes(text: string, options: CheckOptions = {}) {
  return applySuggestions(
    text,
    (await findIssues(text, options)).filter(({ kind }) => kind !== 'unknown'),
  );
}

/** Applies the `sure` issues, as Fix all does. */
export async function applySureFixes(text: string, options: CheckOptions = {}) {
  return applySuggestions(
    text,
    (await findIssues(text, options)).filter(({ sure }) => sure),
  );
}

/** Applies the first issue and checks again until none is left, as a user who clicks card after card does. */
export async function applyFixesInTurn(text: string, options: CheckOptions = {}) {
  let current = text;
  for (let count = 0; count < 20; count++) {
    const [issue] = await findIssues(current, options);
    if (!issue?.suggestions.length) break;
    current = applySuggestions(current, [issue]);
  }
  return current;
}

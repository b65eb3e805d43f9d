import type { Credit } from './data-directory.ts';

/** Returns the credits page for a compiled `file`. A model built with GPL or LGPL data is GPL-3.0. */
export function formatCredits(file: string, credits: Credit[]): string {
  const licence = credits.some((credit) => credit.licence.includes('GPL'))
    ? '[GPL-3.0](https://www.gnu.org/licenses/gpl-3.0.html)'
    : '[CC BY-SA 4.0](https://creativecommons.org/licenses/by-sa/4.0/)';
  const rows = credits
    .map(
      (credit) =>
        `| ${[credit.file, credit.credit, credit.source, credit.licence].map((cell) => cell.replaceAll('|', '/')).join(' | ')} |`,
    )
    .sort();
  return `# Credits for ${file}

This model is licensed under ${licence}. It holds statistics drawn from the data below, and none of its sentences.

| data | credit | source | licence |
|---|---|---|---|
${rows.join('\n')}
`;
}

// Every flag on prose written for this test. Only each file's last paragraph has errors, so any other flag is a false alarm.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { findIssues } from './checking.ts';

test.each(['en', 'kk', 'et', 'zu', 'xh'])('the flags on %s prose', async (code) => {
  const flags = [];
  for (const [index, line] of readFileSync(new URL(`prose/${code}.txt`, import.meta.url), 'utf8')
    .split('\n')
    .entries()) {
    for (const { typed, suggestions, kind } of await findIssues(line))
      flags.push(`${index + 1}: ${typed} → ${suggestions[0]} (${kind})\n`);
  }
  await expect(flags.join('')).toMatchFileSnapshot(`prose/${code}.flags`);
});

// Runs the built command.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll } from 'vitest';
import { CLI } from '../../scripts/paths.ts';

export const scratch = mkdtempSync(join(tmpdir(), 'tuzet-test-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

/** Writes a file in the directory where the command runs, and returns its path. */
export function writeTestFile(name: string, content: string | Uint8Array): string {
  const path = join(scratch, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

export function runTuzet(args: string[], input: string | Uint8Array = '', nodeArgs: string[] = []) {
  const options = { input, cwd: scratch, encoding: 'utf8', maxBuffer: 2 ** 28 } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, [...nodeArgs, CLI, ...args], options);
  return { status, stdout, stderr };
}

/** For each issue in one line of text, returns the typed text and the first suggestion. */
export function getFirstSuggestions(text: string, ...args: string[]): Record<string, string> {
  const { stdout, stderr, status } = runTuzet(['check', '--jsonl', ...args], text);
  if (status !== 0) throw new Error(stderr);
  const { issues } = JSON.parse(stdout);
  return Object.fromEntries(issues.map(({ start, end, suggestions }) => [text.slice(start, end), suggestions[0]]));
}

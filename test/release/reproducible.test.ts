import { execFileSync } from 'node:child_process';
import { hash } from 'node:crypto';
import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../cli/tuzet.ts';

const SOURCE_PATHS = execFileSync('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], {
  encoding: 'utf8',
}).split('\0');

/** Builds a copy of the working tree in `name`, and returns the digest of each store package. */
function buildRelease(name: string, timeZone: string) {
  const cwd = join(scratch, name);
  for (const path of SOURCE_PATHS) if (existsSync(path)) cpSync(path, join(cwd, path));
  symlinkSync(resolve('node_modules'), join(cwd, 'node_modules'));
  execFileSync('npm', ['run', 'release'], {
    cwd,
    env: { ...process.env, NODE_ENV: undefined, TUZET_DIST: 'dist', TZ: timeZone },
  });
  const directory = join(cwd, 'dist', 'release');
  return readdirSync(directory).map((file) => hash('sha256', readFileSync(join(directory, file))));
}

test('builds in different directories and time zones give identical store packages', { timeout: 600_000 }, () => {
  const digests = buildRelease('first', 'UTC');
  expect(digests).toHaveLength(2);
  expect(buildRelease('nested/second', 'Pacific/Kiritimati')).toEqual(digests);
});

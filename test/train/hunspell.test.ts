import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { expandHunspellDictionary } from '../../src/train/sources/hunspell.ts';

const AFFIXES = `SET UTF-8
NOSUGGEST !
PFX U Y 1
PFX U 0 un .
PFX I N 1
PFX I 0 in .
SFX D Y 2
SFX D y ied [^aeiou]y
SFX D 0 ed [^ey]
SFX V N 1
SFX V e ive e
SFX Z Y 1
SFX Z а 0 а
`;

const basePath = join(mkdtempSync(join(tmpdir(), 'tuzet-hunspell-')), 'toy');
writeFileSync(`${basePath}.aff`, AFFIXES);
writeFileSync(`${basePath}.dic`, '5\ntidy/UD\nlock/DI\nfine/UV\nкнига/Z\ndarn/!\n');
const { forms, unsuggested } = await expandHunspellDictionary(basePath);

test('expandHunspellDictionary honours conditions, the cross-product flag and the empty affix', () => {
  const expected = 'tidy tidied untidy untidied lock locked inlock fine unfine finive книга книг darn';
  expect(new Set(forms)).toEqual(new Set(expected.split(' ')));
  expect(unsuggested).toEqual(['darn']);
});

const isHunspellInstalled = () =>
  process.env.PATH?.split(':').some((directory) => existsSync(join(directory, 'hunspell')));

test.runIf(isHunspellInstalled())('hunspell accepts exactly the expanded forms', () => {
  const probes = [...forms, 'inlocked', 'unfinive', 'tidyed'];
  const env = { ...process.env, LC_ALL: 'C.UTF-8' };
  const accepted = execFileSync('hunspell', ['-d', basePath, '-G'], {
    input: probes.join('\n'),
    encoding: 'utf8',
    env,
  });
  expect(new Set(accepted.trim().split('\n'))).toEqual(new Set(forms));
});

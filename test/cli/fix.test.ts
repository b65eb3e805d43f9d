import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { CLI } from '../../scripts/paths.ts';
import { runTuzet, scratch, writeTestFile } from './tuzet.ts';

const MISSPELT = 'I will recieve the letter.';
const CORRECT = 'I will receive the letter.';

const createDocument = (sentence: string, lineEnding: string) =>
  [
    `😀 ${sentence}  `,
    '',
    `\`\`\`\n${MISSPELT}\n\`\`\``,
    '',
    `| Step |\n|---|\n| ${sentence} |`,
    '',
    `![${sentence}](recieve.png)`,
    '',
    `${MISSPELT} <!-- tuzet-disable-line -->`,
    '',
    `> *${sentence}*`,
  ].join(lineEnding);

test.each([
  ['UTF-8', '\n', (text) => Buffer.from(text)],
  ['UTF-8 with a byte-order mark', '\r\n', (text) => Buffer.from(`\ufeff${text}`)],
  ['UTF-16LE', '\r\n', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['UTF-16BE', '\r', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
])('--fix changes no other byte of %s', (_name, lineEnding, encodeText) => {
  const path = writeTestFile('fix/a.md', encodeText(createDocument(MISSPELT, lineEnding)));
  const { status, stdout, stderr } = runTuzet(['check', 'fix', '--fix']);
  expect([status, stdout, stderr.match(/recieve → receive \(fixed\)/g).length]).toEqual([0, '', 4]);
  expect(readFileSync(path)).toEqual(encodeText(createDocument(CORRECT, lineEnding)));
});

test('--fix keeps a CRLF that spans two chunks of the file', () => {
  const createText = (sentence) => `${' '.repeat(2 ** 16 - 1)}\r\n${sentence}\r\n`;
  const path = writeTestFile('chunks.txt', createText(MISSPELT));
  expect(runTuzet(['check', 'chunks.txt', '--fix']).stderr).toContain('chunks.txt:2:8');
  expect(readFileSync(path, 'utf8')).toBe(createText(CORRECT));
});

test('--fix reports an issue that it cannot fix without changing markup', () => {
  const content = 'I will [recieve] the letter.\n\n[recieve]: a.md\n';
  const path = writeTestFile('label.md', content);
  expect(runTuzet(['check', 'label.md', '--fix'])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining(':1:9'),
  });
  expect(readFileSync(path, 'utf8')).toBe(content);
});

test('--fix keeps the mode and a symbolic link', () => {
  const path = writeTestFile('linked/a.txt', MISSPELT);
  chmodSync(path, 0o660);
  symlinkSync(path, join(scratch, 'link.txt'));
  runTuzet(['check', 'link.txt', '--fix']);
  expect([readFileSync(path, 'utf8'), statSync(path).mode & 0o777]).toEqual([CORRECT, 0o660]);
  expect(lstatSync(join(scratch, 'link.txt')).isSymbolicLink()).toBe(true);
});

test('a failed write leaves the file unchanged, and no temporary file', () => {
  const content = `${MISSPELT}\n`.repeat(500);
  const path = writeTestFile('full/a.txt', content);
  const args = ['-c', 'ulimit -f 4; exec "$@"', 'sh', process.execPath, CLI, 'check', '--fix', path];
  expect(spawnSync('sh', args, { encoding: 'utf8' })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('EFBIG'),
  });
  expect([readFileSync(path, 'utf8'), readdirSync(dirname(path))]).toEqual([content, ['a.txt']]);
});

test('--diff changes nothing, and prints a patch that Git applies', () => {
  const createText = (sentence) => `\ufeff${sentence}\r\n${'\r\n'.repeat(9)}${createDocument(sentence, '\r\n')}`;
  const path = writeTestFile('diff/a b.md', createText(MISSPELT));
  const { status, stdout } = runTuzet(['check', 'diff', '--fix', '--diff']);
  expect([status, readFileSync(path, 'utf8')]).toEqual([1, createText(MISSPELT)]);
  execFileSync('git', ['apply', '--whitespace=nowarn'], { cwd: scratch, input: stdout });
  expect(readFileSync(path, 'utf8')).toBe(createText(CORRECT));
});

test('--fix rejects standard input', () => {
  expect(runTuzet(['check', '--fix'], MISSPELT)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--diff'),
  });
});

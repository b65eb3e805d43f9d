import { expect, test } from 'vitest';
import { runTuzet, writeTestFile } from '../cli/tuzet.ts';

test('normalise prints each line in standard form and keeps CRLF line endings', () => {
  const { status, stdout } = runTuzet([
    'normalise',
    writeTestFile('chat.txt', '\ufeffthx , see u soon\r\n\r\nthat was gr8'),
  ]);
  expect([status, stdout]).toEqual([0, 'Thanks, see you soon\r\n\r\nThat was great\r\n']);
});

test('--jsonl gives the text, its changes and its values', () => {
  const { stdout } = runTuzet(['normalise', '--jsonl', '--lang', 'en'], 'see u at 5pm\n');
  expect(JSON.parse(stdout)).toMatchObject({
    text: 'See you at 5pm',
    issues: [{ start: 4, end: 5, kind: 'slang', suggestions: ['you'] }],
    typography: [{ start: 0, end: 3, kind: 'case', suggestions: ['See'] }],
    values: [{ start: 9, end: 12, type: 'time', canonical: '17:00' }],
  });
});

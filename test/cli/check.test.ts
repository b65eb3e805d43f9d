import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { text as readAll } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { CLI } from '../../scripts/paths.ts';
import { getFirstSuggestions, runTuzet, writeTestFile } from './tuzet.ts';

const MISSPELT = 'I will recieve the letter.';
const CORRECT = 'I will receive the letter.';

describe('output', () => {
  test('gives file, line and column, and exits 1 only where issues are found', () => {
    writeTestFile('wrong.txt', `${CORRECT}\n${MISSPELT}\n`);
    writeTestFile('right.txt', CORRECT);
    expect(runTuzet(['check', 'right.txt', 'wrong.txt'])).toEqual({
      status: 1,
      stdout: expect.stringMatching(/^wrong.txt:2:8: recieve → receive.*\n$/),
      stderr: '',
    });
    expect(runTuzet(['check', 'right.txt'])).toEqual({ status: 0, stdout: '', stderr: '' });
  });

  test('--jsonl gives a result for every line, in UTF-16 offsets, and exits 0', () => {
    const { status, stdout } = runTuzet(['check', '--jsonl'], `\n😀 ${MISSPELT}\n${CORRECT}`);
    const results = stdout.split('\n', 4).map((line) => line && JSON.parse(line));
    expect(status).toBe(0);
    expect(results).toMatchObject([{ issues: [] }, { issues: [{ start: 10, end: 17 }] }, { issues: [] }, '']);
  });

  test('--jsonl gives the result of a line before the next is written', async () => {
    const child = spawn(process.execPath, [CLI, 'check', '--jsonl']);
    child.stdin.write(`${MISSPELT}\n`);
    expect(String(await once(child.stdout, 'data'))).toContain('receive');
    child.stdin.end();
    expect(await once(child, 'close')).toEqual([0, null]);
  });

  test('an unknown word is listed, and alone gives exit status 0', () => {
    expect(runTuzet(['check'], 'We will put the xqzvkwplt in the kitchen when we get home.')).toMatchObject({
      status: 0,
      stdout: '<stdin>:1:17: xqzvkwplt (unknown word)\n',
    });
  });

  test('issues of case and grammar are named, and give exit status 1', () => {
    const { status, stdout } = runTuzet(['check'], 'THanks, we will send a elephant.');
    expect([status, stdout]).toEqual([1, expect.stringMatching(/THanks → Thanks \(capitals\)\n.*\(grammar\)\n$/)]);
  });

  test('an unfinished line is reported while standard input stays open', async () => {
    const child = spawn(process.execPath, [CLI, 'check']);
    child.stdin.write('I will recieve the\n');
    expect(String(await once(child.stdout, 'data'))).toContain('<stdin>:1:8: recieve');
    child.stdin.end();
    expect(await once(child, 'close')).toEqual([1, null]);
  });

  test('--help lists the commands and their options', () => {
    expect(runTuzet(['--help'])).toMatchObject({ status: 0, stdout: expect.stringContaining('check') });
    expect(runTuzet(['check', '--help'])).toMatchObject({ status: 0, stdout: expect.stringContaining('--context') });
  });
});

describe('input', () => {
  test('may be empty', () => expect(runTuzet(['check', '--jsonl'])).toEqual({ status: 0, stdout: '', stderr: '' }));

  test.each([
    ['CRLF', `${MISSPELT}\r\n${MISSPELT}\r\n`],
    ['CR', `${MISSPELT}\r${MISSPELT}\r`],
    ['UTF-16', Buffer.from(`\ufeff${MISSPELT}\r\n${MISSPELT}`, 'utf16le')],
    ['a byte-order mark', `\ufeff${MISSPELT}\n${MISSPELT}`],
  ])('with %s reads like a clean file', (_name, content) => {
    expect(runTuzet(['check'], content).stdout).toMatch(/^<stdin>:1:8: recieve.*\n<stdin>:2:8: recieve.*\n$/);
  });

  test('that is missing or wrongly encoded is named, and the other files are still checked', () => {
    writeTestFile('wrong.txt', MISSPELT);
    writeTestFile('latin.txt', Buffer.from('One\r\nTwo\rcafé au lait', 'latin1'));
    writeTestFile('wide.txt', Buffer.from(MISSPELT, 'utf16le'));
    writeTestFile('cyrillic.md', Buffer.from('Привет', 'utf16le').swap16());
    writeTestFile('surrogate.txt', Buffer.from('\ufeffOne\n\ud800Two\n', 'utf16le'));
    const paths = ['absent', 'latin.txt', 'wide.txt', 'cyrillic.md', 'surrogate.txt', 'wrong.txt'];
    const { status, stdout, stderr } = runTuzet(['check', ...paths]);
    expect(stderr.trim().split('\n')).toEqual([
      'tuzet: absent: no such file',
      expect.stringMatching(/latin.txt: is not UTF-8.*\(line 3\)/),
      expect.stringMatching(/wide.txt: .*UTF-16 without a byte-order mark/),
      expect.stringMatching(/cyrillic.md: .*UTF-16 without a byte-order mark/),
      expect.stringMatching(/surrogate.txt: is not UTF-16LE.*\(line 2\)/),
    ]);
    expect(stdout).toContain('recieve');
    expect(status).toBe(2);
  });

  test('from a directory on standard input is rejected', () => {
    const result = spawnSync('sh', ['-c', '"$@" check < .', 'sh', process.execPath, CLI], { encoding: 'utf8' });
    expect(result).toMatchObject({ status: 2, stderr: 'tuzet: <stdin>: is a directory, not a file\n' });
  });

  test('with an overlong line is rejected with its line number', () => {
    const { status, stderr } = runTuzet(['check'], `\n\n${'a'.repeat(1_000_001)}`);
    expect([status, stderr]).toEqual([2, expect.stringContaining('line 3 has more than 1000000 characters')]);
  });

  test.each([
    [['check', '--jsonl'], /^.*receive.*\n.*receive.*\n$/],
    [['check'], /^<stdin>:1:8.*\n<stdin>:2:8.*\n$/],
    [['normalise'], /^I will.*\r\nI will.*\r\n$/],
  ])('%j answers a line that ends in CR, and takes a later LF as part of its ending', async (args, expected) => {
    const child = spawn(process.execPath, [CLI, ...args]);
    let output = '';
    child.stdout.on('data', (data) => {
      output += data;
    });
    child.stdin.write(`${MISSPELT}\r`);
    await once(child.stdout, 'data');
    child.stdin.end(`\n${MISSPELT}\r\n`);
    await once(child, 'close');
    expect(output).toMatch(expected);
  });

  test('larger than the heap streams through', () => {
    const input = `${MISSPELT}${' '.repeat(4000)}\n`.repeat(20_000);
    const { status, stdout } = runTuzet(['check', '--jsonl', '--lang', 'en'], input, ['--max-old-space-size=64']);
    expect([status, stdout.split('"receive"').length - 1]).toEqual([0, 20_000]);
  });

  test('ends without an error when the output pipe is closed', async () => {
    const child = spawn(process.execPath, [
      CLI,
      'check',
      '--jsonl',
      writeTestFile('long.txt', `${MISSPELT}\n`.repeat(50_000)),
    ]);
    child.stdout.once('data', () => child.stdout.destroy());
    expect(await Promise.all([readAll(child.stderr), once(child, 'close')])).toEqual(['', [0, null]]);
  });
});

describe('options', () => {
  test.each([
    [['--lang', 'tlh'], 'tlh'],
    [['--layout', 'dvorak'], 'us, gb'],
    [['--sensitivity', 'high'], 'careful'],
    [['--context', 'absent'], 'absent: no such file'],
    [['--dictionary', 'absent'], 'absent: no such file'],
    [['--pack', 'absent'], 'absent: no such file'],
    [['--pack', '.'], 'is a directory'],
  ])('%j is rejected with its cause', (args, cause) => {
    expect(runTuzet(['check', ...args], MISSPELT)).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(cause),
    });
  });

  test('--dictionary accepts its words', () => {
    expect(getFirstSuggestions(MISSPELT, '--dictionary', writeTestFile('words.dic', '1\nrecieve/S\n'))).toEqual({});
  });

  test('--lang takes a spelling standard', () => {
    expect(getFirstSuggestions('What colour is the door?', '--lang', 'en-US')).toEqual({ colour: 'color' });
  });

  test('--context accepts a term that it contains', () => {
    const text = 'We will put the xqzvkwplt in the kitchen when we get home.';
    const thread = writeTestFile('thread.txt', 'Where should the xqzvkwplt go?');
    expect(Object.keys(getFirstSuggestions(text))).toEqual(['xqzvkwplt']);
    expect(Object.keys(getFirstSuggestions(text, '--context', thread))).toEqual([]);
  });
});

test('fenced code is skipped, and an unclosed fence ends with its file', () => {
  writeTestFile('code.md', 'We will recieve it.\n```js\nwe will recieve it\n```\nWe will recieve it.\n```\n');
  writeTestFile('after.md', 'We will recieve it.\n');
  const locations = runTuzet(['check', 'code.md', 'after.md']).stdout.match(/^\S+:\d+(?=:\d)/gm);
  expect(locations).toEqual(['code.md:1', 'code.md:5', 'after.md:1']);
  expect(runTuzet(['normalise', 'code.md']).stdout).toContain('```js\nwe will recieve it\n```');
});

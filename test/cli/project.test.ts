import { describe, expect, test } from 'vitest';
import { runTuzet, writeTestFile } from './tuzet.ts';

const MISSPELT = 'I will recieve the letter.';
const GERMAN = 'Wir haben gestern einen langen Brief von unserer Großmutter bekommen.';

const getLocations = (...args: string[]) => runTuzet(['check', ...args]).stdout.match(/^.+?:\d+(?=:\d)/gm) ?? [];
function writeTree(directory: string, files: Record<string, string>) {
  for (const [name, content] of Object.entries(files)) writeTestFile(`${directory}/${name}`, content);
}

describe('a directory', () => {
  test('gives its documents in order, without those that .gitignore excludes', () => {
    const skipped = ['build/a.md', 'docs/a.gen.md', 'docs/draft.md', 'node_modules/a/a.md', 'a.js', 'requirements.txt'];
    const checked = ['.github/a.md', 'README', 'docs/A.MD', 'docs/b c.html', 'docs/keep.gen.md', 'notes.txt'];
    writeTree('tree', {
      ...Object.fromEntries([...skipped, ...checked].map((name) => [name, MISSPELT])),
      '.git/HEAD': '',
      '.gitignore': 'build/\r\n*.gen.md\r\n!keep.gen.md\r\n',
      'docs/.gitignore': '/draft.md',
    });
    expect(getLocations('tree')).toEqual(checked.map((name) => `tree/${name}:1`));
    expect(getLocations('tree/docs/')).toEqual(checked.slice(2, 5).map((name) => `tree/${name}:1`));
    expect(getLocations('tree/build/a.md')).toEqual(['tree/build/a.md:1']);
  });

  test('with no document is an error', () => {
    writeTestFile('code/a.js', '');
    expect(runTuzet(['check', 'code'])).toMatchObject({ status: 2, stderr: expect.stringContaining('code: has no') });
  });
});

describe('tuzet.json', () => {
  test('gives the words, language and ignored paths of the files below it', () => {
    writeTree('project', {
      'tuzet.json': JSON.stringify({ words: ['recieve'], languages: ['en-US'], ignore: ['/old/'] }),
      'docs/a.md': `${MISSPELT}\n\nWhat colour is the door?`,
      'old/a.md': 'What colour is the door?',
      'nested/tuzet.json': '\ufeff{ "languages": ["en", "et"] }',
      'nested/a.md': MISSPELT,
    });
    expect(getLocations('project')).toEqual(['project/docs/a.md:3', 'project/nested/a.md:1']);
    expect(getLocations('project/docs', '--lang', 'auto')).toEqual([]);
  });

  test.each([
    ['{ "words": ', 'JSON'],
    ['{ "word": [] }', 'word: expected an object with only'],
    ['{ "words": "a" }', 'words: expected a list'],
    ['{ "words": ["a b"] }', '"a b" is not one word'],
    ['{ "languages": ["tlh"] }', 'Unknown language "tlh"'],
    ['{ "languages": ["en-GB", "et"] }', 'must be the only entry'],
  ])('%s is rejected with its cause', (content, cause) => {
    writeTree('invalid', { 'tuzet.json': content, 'a.md': MISSPELT });
    expect(runTuzet(['check', 'invalid'])).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(`invalid/tuzet.json: .*${cause}`),
    });
  });
});

describe('directive comments', () => {
  test.each([
    ['a.md', '<!-- NAME -->'],
    ['a.html', '<p><!-- NAME -->'],
    ['a.txt', '# NAME'],
    ['a.rst', '.. NAME'],
    ['a.mdx', '{/* NAME */}'],
  ])('switch off a line or a region of %s', (name, template) => {
    const lines = ['', 'disable-next-line', '', '', 'disable', '', '', 'enable', ''];
    const content = lines.map((line) => (line ? template.replace('NAME', `tuzet-${line}`) : MISSPELT)).join('\r\n\r\n');
    writeTestFile(name, content);
    expect(getLocations(name)).toEqual([1, 7, 17].map((line) => `${name}:${line}`));
  });

  test('tuzet-disable-line covers only its line of a paragraph', () => {
    writeTestFile('line.md', `${MISSPELT} <!-- tuzet-disable-line -->\n${MISSPELT}\n\n<!-- note --> ${MISSPELT}`);
    expect(getLocations('line.md')).toEqual(['line.md:2', 'line.md:4']);
  });

  test.each(['code.md', 'code.txt'])('have no effect in the code of %s', (name) => {
    writeTestFile(
      name,
      `\`\`\`\n<!-- tuzet-disable -->\n\`\`\`\n\nUse \`<!-- tuzet-disable -->\` here.\n\n${MISSPELT}`,
    );
    expect(getLocations(name)).toEqual([`${name}:7`]);
  });

  test('a region continues across the sections of a long input', () => {
    const padding = `${' '.repeat(999)}\n`.repeat(600);
    writeTestFile('long.txt', `# tuzet-disable\n${padding}${MISSPELT}\n# tuzet-enable\n${MISSPELT}`);
    expect(getLocations('long.txt')).toEqual(['long.txt:604']);
  });
});

describe('--format', () => {
  test('json gives one array for all files, also after a failure', () => {
    writeTree('json', { 'a.md': `# Notes\n\n> ${MISSPELT}`, 'b.txt': MISSPELT });
    const { status, stdout } = runTuzet(['check', 'json', 'absent', '--format', 'json']);
    expect([status, JSON.parse(stdout)]).toMatchObject([
      2,
      [
        { file: 'json/a.md', line: 3, column: 10, endLine: 3, endColumn: 17, text: 'recieve', kind: 'non-word' },
        { file: 'json/b.txt', line: 1, column: 8, suggestions: expect.arrayContaining(['receive']) },
      ],
    ]);
    expect(runTuzet(['check', '--format', 'json'])).toEqual({ status: 0, stdout: '[]\n', stderr: '' });
  });

  test('github escapes the file name', () => {
    writeTestFile('a,b:1%\n.md', MISSPELT);
    expect(runTuzet(['check', 'a,b:1%\n.md', '--format', 'github']).stdout).toMatch(
      /^::error file=a%2Cb%3A1%25%0A\.md,line=1,col=8,endColumn=14,title=Tuzet::recieve → receive.*\n$/,
    );
  });
});

describe('text in an unsupported language', () => {
  test('is listed, and gives exit status 1', () => {
    const { status, stdout } = runTuzet(['check'], `${'We will send the letter today.\n'.repeat(5)}${GERMAN}`);
    expect([status, stdout]).toEqual([1, expect.stringMatching(/^<stdin>:6:1: Wir haben .*\(not checked.*\n$/)]);
    expect(JSON.parse(runTuzet(['check', '--format', 'json'], GERMAN).stdout)).toMatchObject([{ kind: 'unchecked' }]);
  });

  test('in a short phrase gives exit status 1 only if it is most of the text', () => {
    expect(runTuzet(['check'], 'Καλημέρα φίλοι').status).toBe(1);
    expect(runTuzet(['check'], 'We will send the letter today.\n\nΚαλημέρα φίλοι')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('not checked'),
    });
  });

  test('is counted on standard error with --jsonl', () => {
    expect(runTuzet(['check', '--jsonl'], `\n${GERMAN}`)).toEqual({
      status: 0,
      stdout: '{"issues":[]}\n{"issues":[]}\n',
      stderr: expect.stringContaining('1 of 2 (first: line 2)'),
    });
  });
});

test('a heading of accepted words is not listed as unchecked', () => {
  const path = writeTestFile('named/README.md', '# Λόγος\n');
  expect(runTuzet(['check', path]).stdout).toContain('not checked');
  writeTestFile('named/tuzet.json', '{ "words": ["Λόγος"] }');
  expect(runTuzet(['check', path])).toMatchObject({ status: 0, stdout: '' });
});

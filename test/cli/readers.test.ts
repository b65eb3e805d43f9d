import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseHtml } from '../../src/cli/readers/html.ts';
import { parseMarkdown } from '../../src/cli/readers/markdown.ts';
import { PlainTextParser } from '../../src/cli/readers/plain-text.ts';
import { runTuzet, writeTestFile } from './tuzet.ts';

const splitLines = (text: string) => text.split(/(?<=\n)/);
const parsePlainText = (text: string) => new PlainTextParser().parseSection(splitLines(text));
const getTexts = (blocks) => blocks.map(({ text }) => text.trim()).filter(Boolean);

describe('parseMarkdown', () => {
  test.each([
    ['a fence with a spaced info string', '~~~ ruby\nputs x\n~~~\nAfter.', ['After.']],
    ['a fence on a list bullet', '- ```sh\n  ls tmp\n  ```\n\nAfter.', ['After.']],
    ['indented code', 'Before.\n\n    let x\n\nAfter.', ['Before.', 'After.']],
    ['front matter', '---\ntitle: abc\n---\nAfter.', ['After.']],
    ['headings', '# One #\n\nTwo\n---', ['One', 'Two']],
    ['wrapped lines', '> one two\n> three\n\n- four\n  five', ['one two three', 'four five']],
    ['CRLF', 'one\r\ntwo\r\n\r\n```\r\nx\r\n```\r\nthree', ['one two', 'three']],
    ['a hard break', 'one\\\ntwo', ['one\ntwo']],
    ['emphasis inside a word', 'un**break**able', ['unbreakable']],
    ['links', '[one](a.md "b") [two][c] <https://example.org>\n\n[c]: d.md', ['one two @']],
    ['footnotes and citations', 'one[^a] two.[3]', ['one two.']],
    ['inline code', 'use `a b` or <kbd>c</kbd> here', ['use @ or @ here']],
    ['entities and escapes', 'caf&eacute; 1\\. two', ['café 1. two']],
    ['a table', '|one|two|\n|-|-|\n|three|`x`|', ['one', 'two', 'three', '@']],
    ['an HTML block', '<p align="center">one <b>two</b></p>\n\n<!-- x -->', ['one two']],
  ])('reads %s', (_, source, expected) => {
    expect(getTexts(parseMarkdown(source))).toEqual(expected);
  });
});

describe('parseHtml', () => {
  test.each([
    [
      'block and inline elements',
      '<h1>One</h1><ul><li>t<b>wo</b><li>three\n   four</ul>',
      ['One', 'two', 'three four'],
    ],
    ['code', '<style>a{}</style><p>use <code>a <i>b</i></code> here<pre>c</pre><script>d<e</script>', ['use @ here']],
    ['character references', '<p>don&#39;t &amp; caf&eacute;</p>', ["don't & café"]],
    ['attributes and comments', '<p class="abc">one<!-- x --> two<sup>1</sup><br>three</p>', ['one two\nthree']],
  ])('reads %s', (_, source, expected) => {
    expect(getTexts(parseHtml(source))).toEqual(expected);
  });
});

describe('PlainTextParser', () => {
  test.each([
    ['a wrapped sentence', 'We walked to the\nold mill.\nIt was shut.', ['We walked to the old mill.', 'It was shut.']],
    ['chat messages', 'on my way\nsee you soon', ['on my way', 'see you soon']],
    ['a heading underlined with tildes', 'Notes\n~~~~~\n\nAfter.', ['Notes', '~~~~~', 'After.']],
    ['a fence on a list bullet', '- ```sh\n  ls tmp\n  ```\n\nAfter.', ['After.']],
  ])('reads %s', (_, source, expected) => {
    expect(getTexts(parsePlainText(source))).toEqual(expected);
  });

  test('a fence stays open across sections, however many lines it has', () => {
    const parser = new PlainTextParser();
    const sections = ['Before.\n```\n', 'code\n'.repeat(500), 'code\n', 'code\n```\n', 'After.\n'];
    expect(sections.flatMap((section) => getTexts(parser.parseSection(splitLines(section))))).toEqual([
      'Before.',
      'After.',
    ]);
  });
});

test('every editable span is an exact copy of its source, and blocks are in source order', async () => {
  const pieces = 'word|Word| |  |\n|\r\n|> |- |*|**|`|```|[|](a)|]|<b>|</b>|<p>|&amp;|&|\\|#|😀'.split('|');
  const sources = fc.array(fc.constantFrom(...pieces), { maxLength: 25, size: 'max' }).map((parts) => parts.join(''));
  const property = fc.property(sources, fc.constantFrom(parseMarkdown, parseHtml, parsePlainText), (source, parse) => {
    let previousEnd = 0;
    for (const block of parse(source)) {
      for (let offset = 0; offset < block.text.length; offset++) {
        const span = block.getEditableSpan({ start: offset, end: offset + 1 });
        if (!span) continue;
        expect(source.slice(span.start, span.end)).toBe(block.text[offset]);
        expect(span.start).toBeGreaterThanOrEqual(previousEnd);
        previousEnd = span.end;
      }
    }
  });
  await fc.assert(property, { seed: 12, numRuns: 1000 });
});

test('check gives the line and column in the source, and reads wrapped lines together', () => {
  writeTestFile('a.md', '# Notes\r\n\r\n> We *will* send it to the\r\n> the new **adress**[^1] today.\r\n');
  writeTestFile('a.html', '<p>Tea &amp; cake\n  will <b>definately</b> be there.</p>');
  writeTestFile('a.txt', 'We will send it to the\nthe new adress[^1].\n|name|We will send the adress|');
  const locations = runTuzet(['check', 'a.md', 'a.html', 'a.txt']).stdout.match(/^\S+ \S+/gm);
  expect(locations).toEqual([
    'a.md:3:24: the',
    'a.md:4:13: adress',
    'a.html:2:11: definately',
    'a.txt:1:20: the',
    'a.txt:2:9: adress',
    'a.txt:3:24: adress',
  ]);
});

test.each([
  [
    'b.md',
    'thx for the [pics][msg], see `u` at\r\nthe shop tmrw\r\n\r\n![pics][msg] [msg]\r\n\r\n[msg]: pics.png\r\n',
    'Thanks for the [pictures][msg], see `u` at\r\nthe shop tomorrow\r\n\r\n![pics][msg] [msg]\r\n\r\n[msg]: pics.png\r\n',
  ],
  [
    'b.html',
    '<p class="pics">thx for the <i>pics</i> &amp; <code>msg</code></p>\n',
    '<p class="pics">Thanks for the <i>pictures</i> &amp; <code>msg</code></p>\n',
  ],
  [
    'b.txt',
    'We sent the pics to\nthe shop.\n\n~~~ sh\nu pics\n~~~\n',
    'We sent the pictures to\nthe shop.\n\n~~~ sh\nu pics\n~~~\n',
  ],
])('normalise changes only the prose of %s', (name, source, expected) => {
  expect(runTuzet(['normalise', '--lang', 'en', writeTestFile(name, source)]).stdout).toBe(expected);
});

import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { findCodeSpans } from '../../src/text/prose.ts';

/** In each text, « and » delimit the expected code spans. */
const CASES = {
  'a backtick fence with an info string': 'Before.\n«```js title="a"\nlet teh\n```»\nAfter.',
  'a tilde fence with an info string': '«~~~ ruby\nputs teh\n~~~»\nAfter.',
  'a bare tilde fence after a sentence': 'Run this now\n«~~~\nmake instal\n~~~»\nAfter.',
  'a tilde fence after a colon': 'Run:\n«~~~~\nmake instal\n~~~~»\nAfter.',
  'two adjacent tilde fences': '«~~~\na\n~~~»\n«~~~\nb\n~~~»',
  'a longer fence around a shorter one': '«````\n```\nteh\n```\n````»\nAfter.',
  'tildes inside a backtick fence': '«```\n~~~\nteh\n```»\nAfter.',
  'an unclosed fence': 'Before.\n«```\nteh\n\nteh»',
  'a fence on a list bullet': '«* ```sh\n  make instal\n  ```»\n\nAfter.',
  'a fence in a numbered list': '1. First\n\n«    ```\n    teh\n    ```»\n2. Second',
  'unindented code in a fence on a bullet': '«- ```\nteh\n```»\nAfter.',
  'an unclosed fence in a list item': '«- ```\n  teh»\n- Next item',
  'a fence in a quotation': '«> ```\n> teh\n> ```»\n> After.',
  'an unclosed fence in a quotation': '«> ```\n> teh»\nAfter.',
  'a fence opened after prose': 'Look: ```js\n«teh\n```»\nAfter.',
  'a fence closed after code': '«```\nteh```»\nAfter.',
  'a fence on one line': '```teh``` is inline.\nAfter.',
  'CRLF line ends': 'Before.\r\n«```\r\nteh\r\n```»\r\nAfter.',
  'headings underlined with tildes': 'Usage\n~~~~~\nSome text.\n\nNotes\n~~~~~\nMore text.',
  'a heading with a short underline': 'A longer heading\n~~~~~\n\nSome text.',
  'tilde separators': 'One.\n\n~~~~~~\n\nTwo.\n\n~~~~~~\n\nThree.',
  'a title between tildes': '~~~ My holiday ~~~\nSome text.',
  'an indented block': 'Try it.\n\n«    import teh\n\n    print(teh)»\n\nAfter.',
  'a block indented by a tab': '«\tmake instal»\n\nAfter.',
  'an indented command after a colon': 'Run this:\n«    sudo make instal»\nAfter.',
  'a sentence inside an indented block': '«    def run():\n        Returns the first row.»',
  'indented code in a list item': '- Item\n\n«      make instal»\n\n- Next item',
  'indented code in a quotation': '> Before.\n>\n«>     make instal»',
  'a list continuation': '1. Item\n\n    and some more of it\n2. Next item',
  'a nested list': '- Item\n    - nested item\n        - deeper item',
  'indented paragraphs of prose': '\tWe walked to the station.\n\tIt rained (a lot); we ran.\n\n    Then we went home',
  'a wrapped indented paragraph': '    We walked to the station and\n    then home',
  'a hanging indent': 'We walked to the station\n    and then home',
};

test.each(Object.entries(CASES))('findCodeSpans reads %s', (_, expected) => {
  const text = expected.replace(/[«»]/g, '');
  const marked = findCodeSpans(text).reduceRight(
    (result, { start, end }) => `${result.slice(0, start)}«${result.slice(start, end)}»${result.slice(end)}`,
    text,
  );
  expect(marked).toBe(expected);
});

test('findCodeSpans returns ordered, disjoint spans of whole lines', async () => {
  const fragment = fc.constantFrom('```', '~~~', '\n', '\n', '    ', '\t', '- ', '> ', 'x = 1', 'We went home.', ':');
  await fc.assert(
    fc.property(fc.array(fragment, { maxLength: 30, size: 'max' }), (fragments) => {
      const text = fragments.join('');
      let previousEnd = -1;
      for (const { start, end } of findCodeSpans(text)) {
        expect(start).toBeGreaterThan(previousEnd);
        expect(end).toBeGreaterThanOrEqual(start);
        expect([text[start - 1] ?? '\n', text[end] ?? '\n']).toEqual(['\n', '\n']);
        previousEnd = end;
      }
    }),
    { seed: 1, numRuns: 2000 },
  );
});

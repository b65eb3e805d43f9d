import { createElement, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { createEditor, type Element, type Text } from 'slate';
import { withHistory } from 'slate-history';
import { Editable, ReactEditor, type RenderLeafProps, Slate, withReact } from 'slate-react';
import type { Mount } from '../editor.ts';
import { LINK, parse, print, type Run } from '../markup.ts';

function blocksOf(text: string): Element[] {
  return parse(text).map((runs) => ({ children: runs.length > 0 ? runs : [{ text: '' }] }));
}

function renderLeaf({ attributes, children, leaf }: RenderLeafProps): ReactElement {
  const { bold, link } = leaf as Run;
  const inner = link ? createElement('a', { href: LINK }, children) : children;
  return createElement(bold ? 'strong' : 'span', attributes, inner);
}

export const mount: Mount = (host) => {
  const editor = withReact(withHistory(createEditor()));
  const children = createElement(Editable, { className: 'box', renderLeaf });
  flushSync(() => createRoot(host).render(createElement(Slate, { editor, initialValue: blocksOf(''), children })));
  return {
    focus: () => ReactEditor.focus(editor),
    text: () => print(editor.children.map((block) => (block as Element).children as Text[])),
    load(text) {
      editor.deselect();
      editor.children = blocksOf(text);
      editor.history = { undos: [], redos: [] };
      flushSync(() => editor.onChange());
    },
  };
};

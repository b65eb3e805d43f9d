import { CompositeDecorator, type ContentBlock, convertFromRaw, Editor, EditorState } from 'draft-js';
import 'draft-js/dist/Draft.css';
import { createElement, type PropsWithChildren, type ReactElement, useImperativeHandle, useRef, useState } from 'react';
import type { Mount } from '../editor.ts';
import { LINK, parse, print, type Run } from '../markup.ts';
import { type Props, render } from './render.ts';

const links = new CompositeDecorator([
  {
    strategy: (block, found) => block.findEntityRanges((character) => character.getEntity() !== null, found),
    component: ({ children }: PropsWithChildren) => createElement('a', { href: LINK }, children),
  },
]);

function stateOf(text: string): EditorState {
  const blocks = parse(text).map((runs, index) => {
    const line = runs.map((run) => run.text).join('');
    const ranges = (format: 'bold' | 'link') =>
      runs.flatMap((run, at) => {
        const offset = runs.slice(0, at).reduce((sum, earlier) => sum + earlier.text.length, 0);
        return run[format] ? [{ offset, length: run.text.length, style: 'BOLD' as const, key: 0 }] : [];
      });
    const formats = { inlineStyleRanges: ranges('bold'), entityRanges: ranges('link') };
    return { key: `b${index}`, type: 'unstyled', depth: 0, text: line, ...formats };
  });
  const entityMap = { 0: { type: 'LINK', mutability: 'MUTABLE' as const, data: {} } };
  return EditorState.createWithContent(convertFromRaw({ blocks, entityMap }), links);
}

function runsOf(block: ContentBlock): Run[] {
  const characters = block.getText().split('');
  return characters.map((text, at) => ({
    text,
    bold: block.getInlineStyleAt(at).has('BOLD'),
    link: block.getEntityAt(at) !== null,
  }));
}

function Draft({ handle }: Props): ReactElement {
  const [editorState, onChange] = useState(() => stateOf(''));
  const ref = useRef<Editor>(null);
  useImperativeHandle(handle, () => ({
    focus: () => ref.current?.focus(),
    text: () => print(editorState.getCurrentContent().getBlocksAsArray().map(runsOf)),
    load: (text) => onChange(stateOf(text)),
  }));
  return createElement('div', { className: 'box' }, createElement(Editor, { ref, editorState, onChange }));
}

export const mount: Mount = (host) => render(host, Draft);

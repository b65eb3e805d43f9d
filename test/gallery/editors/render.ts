import { createElement, createRef, type FunctionComponent, type RefObject } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import type { Editor } from '../editor.ts';

export interface Props {
  handle: RefObject<Editor | null>;
}

/** Mounts a React component that gives its `Editor` through a ref, anew with each render. */
export function render(host: HTMLElement, component: FunctionComponent<Props>): Editor {
  const handle = createRef<Editor>();
  flushSync(() => createRoot(host).render(createElement(component, { handle })));
  return {
    focus: () => handle.current?.focus(),
    text: () => handle.current?.text() ?? '',
    load: (text) => flushSync(() => handle.current?.load(text)),
  };
}

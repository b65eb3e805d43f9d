import { createElement, type ReactElement, useImperativeHandle, useRef, useState } from 'react';
import type { Mount } from '../editor.ts';
import { type Props, render } from './render.ts';

function Controlled({ handle }: Props): ReactElement {
  const [value, load] = useState('');
  const ref = useRef<HTMLTextAreaElement>(null);
  useImperativeHandle(handle, () => ({ focus: () => ref.current?.focus(), text: () => value, load }));
  const onChange = ({ target }: { target: HTMLTextAreaElement }): void => load(target.value);
  return createElement('textarea', { ref, rows: 5, value, onChange });
}

export const mount: Mount = (host) => render(host, Controlled);

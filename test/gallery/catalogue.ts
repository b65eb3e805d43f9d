import type { Mount } from './editor.ts';

interface Entry {
  /** `line` and `plain` hold text only, `rich` also bold and links, `mentions` also mentions; `unread` is never checked. */
  kind: 'line' | 'plain' | 'rich' | 'mentions' | 'unread';
  open(): Promise<{ mount: Mount }>;
}

function createLoader<Name extends string>(
  module: () => Promise<Record<Name, Mount>>,
  name: NoInfer<Name>,
): Entry['open'] {
  return async () => ({ mount: (await module())[name] });
}

const codemirror = () => import('./editors/codemirror.ts');
const mentions = () => import('./editors/mentions.ts');
const controls = () => import('./editors/controls.ts');
const editables = () => import('./editors/editables.ts');
const lexical = () => import('./editors/lexical.ts');

export const EDITORS = {
  input: { kind: 'line', open: createLoader(controls, 'input') },
  textarea: { kind: 'plain', open: createLoader(controls, 'textarea') },
  dialog: { kind: 'plain', open: createLoader(controls, 'dialog') },
  iframe: { kind: 'plain', open: createLoader(controls, 'iframe') },
  scaled: { kind: 'plain', open: createLoader(controls, 'scaled') },
  react: { kind: 'plain', open: () => import('./editors/react.ts') },
  contenteditable: { kind: 'rich', open: createLoader(editables, 'bare') },
  'shadow-open': { kind: 'rich', open: createLoader(editables, 'inOpenShadow') },
  'shadow-closed': { kind: 'rich', open: createLoader(editables, 'inClosedShadow') },
  chat: { kind: 'rich', open: createLoader(editables, 'chat') },
  reply: { kind: 'rich', open: createLoader(editables, 'reply') },
  lexical: { kind: 'rich', open: createLoader(lexical, 'inPage') },
  'lexical-shadow': { kind: 'rich', open: createLoader(lexical, 'inShadow') },
  draft: { kind: 'rich', open: () => import('./editors/draft.ts') },
  slate: { kind: 'rich', open: () => import('./editors/slate.ts') },
  quill: { kind: 'rich', open: () => import('./editors/quill.ts') },
  prosemirror: { kind: 'rich', open: () => import('./editors/prosemirror.ts') },
  ckeditor5: { kind: 'rich', open: () => import('./editors/ckeditor5.ts') },
  tinymce: { kind: 'rich', open: () => import('./editors/tinymce.ts') },
  'codemirror-prose': { kind: 'plain', open: createLoader(codemirror, 'forProse') },
  'lexical-mentions': { kind: 'mentions', open: createLoader(mentions, 'lexical') },
  'prosemirror-mentions': { kind: 'mentions', open: createLoader(mentions, 'prosemirror') },
  'react-mentions': { kind: 'mentions', open: createLoader(mentions, 'textarea') },
  codemirror: { kind: 'unread', open: createLoader(codemirror, 'forCode') },
  password: { kind: 'unread', open: createLoader(controls, 'password') },
} satisfies Record<string, Entry>;

export type EditorName = keyof typeof EDITORS;

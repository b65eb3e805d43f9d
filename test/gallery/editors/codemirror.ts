import { basicSetup, EditorView, minimalSetup } from 'codemirror';
import type { Editor, Mount } from '../editor.ts';

function wrapView(view: EditorView): Editor {
  return {
    focus: () => view.focus(),
    text: () => view.state.doc.toString(),
    load: (insert) => view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } }),
  };
}

export const forCode: Mount = (parent) => wrapView(new EditorView({ parent, extensions: [basicSetup] }));

/** As a notes application sets it up. */
export const forProse: Mount = (parent) => {
  const extensions = [minimalSetup, EditorView.lineWrapping, EditorView.contentAttributes.of({ spellcheck: 'true' })];
  return wrapView(new EditorView({ parent, extensions }));
};

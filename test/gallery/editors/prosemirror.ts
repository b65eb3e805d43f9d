import { baseKeymap } from 'prosemirror-commands';
import { history, redo, undo } from 'prosemirror-history';
import { keymap } from 'prosemirror-keymap';
import { DOMParser, DOMSerializer } from 'prosemirror-model';
import { schema } from 'prosemirror-schema-basic';
import { EditorState } from 'prosemirror-state';
import { EditorView } from 'prosemirror-view';
import 'prosemirror-view/style/prosemirror.css';
import type { Mount } from '../editor.ts';
import { fromHtml, toHtml } from '../markup.ts';

function stateOf(text: string): EditorState {
  const source = Object.assign(document.createElement('div'), { innerHTML: text && toHtml(text) });
  const plugins = [history(), keymap({ 'Mod-z': undo, 'Mod-y': redo }), keymap(baseKeymap)];
  return EditorState.create({ doc: DOMParser.fromSchema(schema).parse(source), plugins });
}

export const mount: Mount = (host) => {
  const view = new EditorView(host, { state: stateOf(''), attributes: { class: 'box' } });
  return {
    focus: () => view.focus(),
    text() {
      const holder = document.createElement('div');
      DOMSerializer.fromSchema(schema).serializeFragment(view.state.doc.content, {}, holder);
      return fromHtml(holder.innerHTML);
    },
    load: (text) => view.updateState(stateOf(text)),
  };
};

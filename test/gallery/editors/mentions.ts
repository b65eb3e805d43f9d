// Editors with a real mention plug-in. In their text, {Name} is a mention; typing "@" offers `MENTION_NAME`.
import { LexicalComposer } from '@lexical/react/LexicalComposer';
import { useLexicalComposerContext } from '@lexical/react/LexicalComposerContext';
import { ContentEditable } from '@lexical/react/LexicalContentEditable';
import { LexicalErrorBoundary } from '@lexical/react/LexicalErrorBoundary';
import { HistoryPlugin } from '@lexical/react/LexicalHistoryPlugin';
import { RichTextPlugin } from '@lexical/react/LexicalRichTextPlugin';
import { $createParagraphNode, $createTextNode, $getRoot, type ElementNode, type LexicalNode } from 'lexical';
import {
  $createBeautifulMentionNode,
  $isBeautifulMentionNode,
  BeautifulMentionNode,
  BeautifulMentionsPlugin,
} from 'lexical-beautiful-mentions';
import { baseKeymap } from 'prosemirror-commands';
import { history, redo, undo } from 'prosemirror-history';
import { keymap } from 'prosemirror-keymap';
// @ts-expect-error: the package has no types
import { addMentionNodes, getMentionsPlugin } from 'prosemirror-mentions';
import { Schema } from 'prosemirror-model';
import { schema as basicSchema } from 'prosemirror-schema-basic';
import { EditorState } from 'prosemirror-state';
import { EditorView } from 'prosemirror-view';
import 'prosemirror-view/style/prosemirror.css';
import { createElement, type ReactElement, useImperativeHandle, useRef, useState } from 'react';
import { Mention, MentionsInput, type MentionsInputProps } from 'react-mentions';
import type { Mount } from '../editor.ts';
import { type Props, render } from './render.ts';

const MENTION_NAME = 'Aida Bell';

function parseMentions<T>(text: string, createText: (text: string) => T, createMention: (name: string) => T): T[] {
  return text.split(/[{}]/).flatMap((part, index) => (part ? [(index % 2 ? createMention : createText)(part)] : []));
}

function LexicalHandle({ handle }: Props): null {
  const [editor] = useLexicalComposerContext();
  const formatNode = (node: LexicalNode): string =>
    $isBeautifulMentionNode(node) ? `{${node.getValue()}}` : node.getTextContent();
  useImperativeHandle(handle, () => ({
    focus() {
      editor.getRootElement()?.focus();
      editor.focus();
    },
    text: () => editor.read(() => ($getRoot().getFirstChild() as ElementNode).getChildren().map(formatNode).join('')),
    load(text) {
      const $fill = (): void => {
        const nodes = parseMentions<LexicalNode>(text, $createTextNode, (name) =>
          $createBeautifulMentionNode('@', name),
        );
        $getRoot()
          .clear()
          .append($createParagraphNode().append(...nodes));
      };
      editor.update($fill, { discrete: true });
    },
  }));
  return null;
}

function LexicalMentions(props: Props): ReactElement {
  const contentEditable = createElement(ContentEditable, { className: 'box' });
  return createElement(
    LexicalComposer,
    { initialConfig: { namespace: 'gallery', nodes: [BeautifulMentionNode], onError: (error) => reportError(error) } },
    createElement(RichTextPlugin, { contentEditable, ErrorBoundary: LexicalErrorBoundary }),
    createElement(HistoryPlugin),
    createElement(BeautifulMentionsPlugin, { items: { '@': [MENTION_NAME] } }),
    createElement(LexicalHandle, props),
  );
}

export const lexical: Mount = (host) => render(host, LexicalMentions);

export const prosemirror: Mount = (host) => {
  const schema = new Schema({ nodes: addMentionNodes(basicSchema.spec.nodes), marks: basicSchema.spec.marks });
  const getAttributes = (name: string): object => ({ name, id: '1', email: 'a@example.org' });
  const mentions = getMentionsPlugin({
    delay: 0,
    getSuggestions: (_type: string, _query: string, done: (items: object[]) => void) =>
      done([getAttributes(MENTION_NAME)]),
    getSuggestionsHTML: () =>
      `<div class="suggestion-item-list"><div class="suggestion-item">${MENTION_NAME}</div></div>`,
  });
  const plugins = [mentions, history(), keymap({ 'Mod-z': undo, 'Mod-y': redo }), keymap(baseKeymap)];
  const createState = (text: string): EditorState => {
    const nodes = parseMentions(
      text,
      (part) => schema.text(part),
      (name) => schema.node('mention', getAttributes(name)),
    );
    return EditorState.create({ doc: schema.node('doc', null, schema.node('paragraph', null, nodes)), plugins });
  };
  const view = new EditorView(host, { state: createState(''), attributes: { class: 'box' } });
  return {
    focus: () => view.focus(),
    text: () => view.state.doc.textBetween(0, view.state.doc.content.size, '\n', (node) => `{${node.attrs.name}}`),
    load: (text) => view.updateState(createState(text)),
  };
};

function TextareaMentions({ handle }: Props): ReactElement {
  const [value, load] = useState('');
  const inputRef = useRef<HTMLTextAreaElement>(null);
  useImperativeHandle(handle, () => ({ focus: () => inputRef.current?.focus(), text: () => value, load }));
  const mention = createElement(Mention, {
    trigger: '@',
    markup: '{__id__}',
    data: [{ id: MENTION_NAME, display: MENTION_NAME }],
    // React 19 ignores the package's `defaultProps`.
    displayTransform: (id) => id,
    onAdd: () => {},
  });
  const style = { minHeight: 80, width: 560 };
  const onChange: MentionsInputProps['onChange'] = ({ target }) => load(target.value);
  const props = { value, inputRef, style, onChange, children: mention };
  return createElement(MentionsInput, props);
}

export const textarea: Mount = (host) => render(host, TextareaMentions);

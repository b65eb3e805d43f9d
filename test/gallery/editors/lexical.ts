import { createEmptyHistoryState, registerHistory } from '@lexical/history';
import { $createLinkNode, $isLinkNode, LinkNode } from '@lexical/link';
import { registerRichText } from '@lexical/rich-text';
import { $createParagraphNode, $createTextNode, $getRoot, createEditor, type ElementNode } from 'lexical';
import { add, type Editor, type Mount } from '../editor.ts';
import { LINK, parse, print, type Run } from '../markup.ts';

function $paragraphOf(runs: Run[]): ElementNode {
  const nodes = runs.map(({ text, bold, link }) => {
    const node = $createTextNode(text).setFormat(bold ? 'bold' : 0);
    return link ? $createLinkNode(LINK).append(node) : node;
  });
  return $createParagraphNode().append(...nodes);
}

function $runsOf(paragraph: ElementNode): Run[] {
  return paragraph.getAllTextNodes().map((node) => ({
    text: node.getTextContent(),
    bold: node.hasFormat('bold'),
    link: $isLinkNode(node.getParent()),
  }));
}

function lexical(parent: ParentNode): Editor {
  const element = add(parent, 'div', { className: 'box', contentEditable: 'true', style: 'min-height: 80px' });
  const editor = createEditor({ namespace: 'gallery', nodes: [LinkNode], onError: (error) => reportError(error) });
  editor.setRootElement(element);
  registerRichText(editor);
  registerHistory(editor, createEmptyHistoryState(), 300);
  const load = (text: string): void => {
    const fill = (): unknown => $getRoot().splice(0, $getRoot().getChildrenSize(), parse(text).map($paragraphOf));
    editor.update(fill, { discrete: true });
  };
  load('');
  return {
    focus() {
      element.focus();
      editor.focus();
    },
    text: () => editor.read(() => print(($getRoot().getChildren() as ElementNode[]).map($runsOf))),
    load,
  };
}

export const inPage: Mount = lexical;

export const inShadow: Mount = (host) => lexical(add(host, 'div').attachShadow({ mode: 'open' }));

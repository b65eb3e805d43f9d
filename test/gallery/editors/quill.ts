import Quill from 'quill';
import 'quill/dist/quill.snow.css';
import { add, type Mount } from '../editor.ts';
import { fromHtml, toHtml } from '../markup.ts';

export const mount: Mount = (host) => {
  const quill = new Quill(add(host, 'div'), { theme: 'snow' });
  return {
    focus: () => quill.focus(),
    text: () => fromHtml(quill.getSemanticHTML()),
    load(text) {
      quill.setContents(quill.clipboard.convert({ html: toHtml(text) }));
      quill.history.clear();
    },
  };
};

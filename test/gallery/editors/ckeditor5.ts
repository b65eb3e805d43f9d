// Used under the GPL, so it stays in the tests and out of the extension.
import { Bold, ClassicEditor, Essentials, Link, Paragraph } from 'ckeditor5';
import 'ckeditor5/ckeditor5.css';
import { add, type Mount } from '../editor.ts';
import { fromHtml, toHtml } from '../markup.ts';

export const mount: Mount = async (host) => {
  const editor = await ClassicEditor.create({
    attachTo: add(host, 'div'),
    licenseKey: 'GPL',
    plugins: [Essentials, Paragraph, Bold, Link],
    toolbar: ['undo', 'redo', 'bold'],
  });
  return {
    focus: () => editor.editing.view.focus(),
    text: () => fromHtml(editor.getData()),
    load: (text) => editor.setData(toHtml(text)),
  };
};

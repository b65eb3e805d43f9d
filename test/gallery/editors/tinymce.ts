// Edits the body of a frame of its own. Used under the GPL, so it stays in the tests and out of the extension.
import tinymce from 'tinymce';
import 'tinymce/icons/default';
import 'tinymce/models/dom';
import 'tinymce/themes/silver';
import 'tinymce/skins/ui/oxide/skin.js';
import 'tinymce/skins/ui/oxide/content.js';
import 'tinymce/skins/content/default/content.js';
import { add, type Mount } from '../editor.ts';
import { fromHtml, toHtml } from '../markup.ts';

export const mount: Mount = async (host) => {
  const [editor] = await tinymce.init({ target: add(host, 'textarea'), license_key: 'gpl', promotion: false });
  return {
    focus: () => editor.focus(),
    text: () => fromHtml(editor.getContent()),
    load: (text) => editor.resetContent(toHtml(text)),
  };
};

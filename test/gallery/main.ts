// `/?editor=NAME` mounts one editor as `window.editor`; `/` lists them all.
import { EDITORS, type EditorName } from './catalogue.ts';
import { add } from './editor.ts';

const host = document.querySelector('main') as HTMLElement;
const name = new URLSearchParams(location.search).get('editor');

if (name) {
  const { mount } = await EDITORS[name as EditorName].open();
  window.editor = await mount(host);
} else {
  for (const editor of Object.keys(EDITORS)) add(add(host, 'p'), 'a', { href: `?editor=${editor}`, text: editor });
}

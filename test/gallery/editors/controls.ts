// Inputs and textareas, whose model is their value.
import { add, type Editor, type Mount } from '../editor.ts';

function control(element: HTMLInputElement | HTMLTextAreaElement, lead = ''): Editor {
  const load = (text: string): void => {
    element.value = lead + text;
    element.scrollTop = element.scrollHeight;
  };
  load('');
  return { focus: () => element.focus(), text: () => element.value.replace(lead, ''), load };
}

export const input: Mount = (host) => control(add(host, 'input'));

export const password: Mount = (host) => control(add(host, 'input', { type: 'password' }));

export const textarea: Mount = (host) => control(add(host, 'textarea', { rows: 5 }));

/** A modal dialog is in the top layer and makes the rest of the page inert. */
export const dialog: Mount = (host) => {
  const modal = add(host, 'dialog');
  const editor = textarea(modal);
  modal.showModal();
  return editor;
};

export const iframe: Mount = async (host) => {
  const srcdoc = '<!doctype html><html lang="en"><textarea rows="5" cols="65"></textarea></html>';
  const frame = add(host, 'iframe', { srcdoc, title: 'Editor', width: 620 });
  await new Promise((resolve) => frame.addEventListener('load', resolve));
  return control(frame.contentDocument?.querySelector('textarea') as HTMLTextAreaElement);
};

/** Transformed, and scrolled past blank lines. */
export const scaled: Mount = (host) => {
  const style = 'transform: translate(40px, 20px) scale(1.5); transform-origin: 0 0';
  return control(add(add(host, 'div', { style }), 'textarea', { rows: 4 }), '\n'.repeat(12));
};

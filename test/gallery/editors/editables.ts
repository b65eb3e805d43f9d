// Bare editable elements, which have no model but the DOM.
import { add, type Editor, type Mount } from '../editor.ts';
import { fromHtml, toHtml } from '../markup.ts';

function box(parent: ParentNode): HTMLElement {
  return add(parent, 'div', { className: 'box', contentEditable: 'true', style: 'min-height: 80px' });
}

function editable(element: HTMLElement): Editor {
  return {
    focus: () => element.focus(),
    text: () => fromHtml(element.innerHTML),
    load(text) {
      element.innerHTML = toHtml(text);
    },
  };
}

export const bare: Mount = (host) => editable(box(host));

export const inOpenShadow: Mount = (host) => editable(box(add(host, 'div').attachShadow({ mode: 'open' })));

export const inClosedShadow: Mount = (host) => editable(box(add(host, 'div').attachShadow({ mode: 'closed' })));

/** Sends on Enter, to the list above it. */
export const chat: Mount = (host) => {
  const sent = add(host, 'ul');
  const element = box(host);
  const editor = editable(element);
  element.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' || event.shiftKey) return;
    event.preventDefault();
    add(sent, 'li', { textContent: editor.text() });
    element.replaceChildren();
  });
  return editor;
};

/** Ends in a quotation with typos, which `text` leaves out only while it is intact. */
export const reply: Mount = (host) => {
  const quotation = '<blockquote><p>Did you recieve teh parcel?</p></blockquote>';
  const element = box(host);
  const load = (text: string): void => {
    element.innerHTML = toHtml(text) + quotation;
  };
  load('');
  return { focus: () => element.focus(), text: () => fromHtml(element.innerHTML.replace(quotation, '')), load };
};

// One notation for every editor's content: a line a paragraph, with *bold*, [links] and ☺ for an image.
export interface Run {
  text: string;
  bold?: boolean;
  link?: boolean;
}

export const LINK = 'http://localhost/linked';
const PICTURE = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" width="16" height="16"><circle cx="8" cy="8" r="8" fill="gold"/></svg>',
)}`;

export function parse(text: string): Run[][] {
  return text.split('\n').map((line) =>
    Array.from(line.matchAll(/\*(.+?)\*|\[(.+?)]|[^*[]+/g), ([plain, bold, link]) => ({
      text: bold ?? link ?? plain,
      bold: Boolean(bold),
      link: Boolean(link),
    })),
  );
}

export function print(paragraphs: Run[][]): string {
  const printRun = ({ text, bold, link }: Run): string => text && (bold ? `*${text}*` : link ? `[${text}]` : text);
  return paragraphs
    .map((runs) => runs.map(printRun).join(''))
    .join('\n')
    .replace(/\*\*|]\[/g, '')
    .replaceAll('\u00a0', ' ');
}

export function toHtml(text: string): string {
  const tag = ({ text, bold, link }: Run): string =>
    bold ? `<strong>${text}</strong>` : link ? `<a href="${LINK}">${text}</a>` : text;
  const html = parse(text).map((runs) => `<p>${runs.map(tag).join('') || '<br>'}</p>`);
  return html.join('').replaceAll('☺', `<img alt="☺" src="${PICTURE}">`);
}

function runsOf(node: Node): Run[] {
  if (node.nodeName === 'IMG') return [{ text: '☺' }];
  if (node.nodeName !== '#text') return Array.from(node.childNodes).flatMap(runsOf);
  const isIn = (selector: string): boolean => Boolean(node.parentElement?.closest(selector));
  return [{ text: node.nodeValue ?? '', bold: isIn('b, strong'), link: isIn('a') }];
}

export function fromHtml(html: string): string {
  const { body } = new DOMParser().parseFromString(html, 'text/html');
  const blocks = body.querySelectorAll('p');
  return print(Array.from(blocks.length > 0 ? blocks : [body], runsOf));
}

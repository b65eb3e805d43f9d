import { createSvgElement } from './elements.ts';

/** Stroked paths on a grid of 16 units. Inline SVG needs no `img-src` in the page's policy. */
const ICON_PATHS = {
  logo: 'M4.8 4.2h6.4M8 4.2v5M3.4 12.3q.9-1.3 1.7 0t1.7 0q.5-.6 1.2 0l1.1.8 3.6-3.2',
  add: 'M3 13V3.5A1.5 1.5 0 0 1 4.5 2H13v9.5H4.5a1.5 1.5 0 0 0 0 3H13M8 4.8v4M6 6.8h4',
  check: 'm3 8.5 3.3 3.3L13 4.5',
  close: 'm4 4 8 8m0-8-8 8',
  convert: 'M2.5 5h11L11 2.5M13.5 11h-11L5 13.5',
  ignore: 'M2 8a6 6 0 1 0 12 0A6 6 0 1 0 2 8m1.8 4.2 8.4-8.4',
  hide: 'M1.5 8Q4 4 8 4t6.5 4Q12 12 8 12T1.5 8M3 13.5l10-11',
  list: 'M6 4h7.5M6 8h7.5M6 12h7.5M2.5 4h.5M2.5 8h.5M2.5 12h.5',
  power: 'M8 2v6M4.6 4.3a5.3 5.3 0 1 0 6.8 0',
  search: 'M2.5 7a4.5 4.5 0 1 0 9 0 4.5 4.5 0 1 0-9 0m7.8 3.3 3.2 3.2',
  speak: 'M2 6v4h2.5L8 13V3L4.5 6zM10.5 6a3 3 0 0 1 0 4M12.5 4a6 6 0 0 1 0 8',
  sure: 'M9 1.8 3.5 9h4L7 14.2 12.5 7h-4z',
  undo: 'M5.5 3 2.5 6l3 3M2.5 6h7a3.7 3.7 0 0 1 0 7.4H7',
};

export type IconName = keyof typeof ICON_PATHS;

export function createIcon(name: IconName): SVGElement {
  const icon = createSvgElement('svg', { class: `icon icon-${name}`, viewBox: '0 0 16 16', 'aria-hidden': 'true' });
  icon.append(createSvgElement('path', { d: ICON_PATHS[name] }));
  return icon;
}

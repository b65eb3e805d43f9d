// Gives a panel the colours of the page around its field.
import { getComposedAncestors } from '../dom.ts';

const MIN_OPAQUE_ALPHA = 0.5;
/** On the lightness scale of OKLCH, from 0 to 1. */
const MIN_LIGHT_LIGHTNESS = 0.6;

/** Has the browser convert `colour`, which may be in any colour space, on the connected element `probe`. */
function parseColour(probe: HTMLElement, colour: string): { isLight: boolean; isOpaque: boolean } {
  probe.style.floodColor = `oklch(from ${colour} l 0 0 / alpha)`;
  const [lightness, , , alpha = 1] =
    getComputedStyle(probe)
      .floodColor.match(/[\d.]+(e-\d+)?/g)
      ?.map(Number) ?? [];
  return { isLight: lightness >= MIN_LIGHT_LIGHTNESS, isOpaque: alpha >= MIN_OPAQUE_ALPHA };
}

/** The panel is dark if the field or its surroundings are. Its background takes their hue, at a fixed lightness. */
export function applyPageTheme(panel: HTMLElement, element: Element): void {
  const styles = getComposedAncestors(element).map((ancestor) => getComputedStyle(ancestor));
  const surfaces = [styles, styles.slice(1)].flatMap((layers) => {
    if (layers.length === 0) return [];
    const index = layers.findIndex(
      (style) => style.backgroundImage !== 'none' || parseColour(panel, style.backgroundColor).isOpaque,
    );
    const colour = layers[index]?.backgroundColor;
    const background = colour ? parseColour(panel, colour) : undefined;
    if (background?.isOpaque) return { colour, isDark: !background.isLight };
    // The colour of an image or of the canvas is unknown, but the text on it contrasts with it.
    return { colour: undefined, isDark: parseColour(panel, layers[0].color).isLight };
  });
  const { colour, isDark } = surfaces.find((surface) => surface.isDark) ?? surfaces[0];
  panel.style.colorScheme = isDark ? 'dark' : 'light';
  if (colour) panel.style.setProperty('--page', colour);
}

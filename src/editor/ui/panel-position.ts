// Chooses a panel's position, in viewport coordinates.
const GAP = 6;
export const MARGIN = 4;

export interface Size {
  width: number;
  height: number;
}

export interface Placement {
  x: number;
  y: number;
  /** False if the panel covers its anchor, or fills the viewport's width. */
  fits: boolean;
}

function clampPosition(x: number, y: number, { width, height }: Size, viewport: Size, fits: boolean): Placement {
  return {
    x: Math.max(MARGIN, Math.min(x, viewport.width - MARGIN - width)),
    y: Math.max(MARGIN, Math.min(y, viewport.height - MARGIN - height)),
    fits: fits && width < viewport.width - 4 * MARGIN,
  };
}

/** Below `anchor`, or else above it, or else to one side. */
export function placeBelow(anchor: DOMRect, size: Size, viewport: Size, alignment: 'left' | 'right'): Placement {
  const [belowY, aboveY] = [anchor.bottom + GAP, anchor.top - GAP - size.height];
  const fitsBelow = belowY + size.height <= viewport.height - MARGIN;
  const y = !fitsBelow && aboveY >= MARGIN ? aboveY : belowY;
  const fits = fitsBelow || y === aboveY;
  const alignedX = alignment === 'left' ? anchor.left : anchor.right - size.width;
  const sideX = [anchor.right + GAP, anchor.left - GAP - size.width].find(
    (x) => x >= MARGIN && x + size.width <= viewport.width - MARGIN,
  );
  return clampPosition(fits ? alignedX : (sideX ?? alignedX), y, size, viewport, fits);
}

/**
 * On the first side of `anchor` with room for `minSize`: right, left, below or above. With none, in the viewport's lower
 * right corner. `resize` limits the panel to a size, and returns the size that it takes. `fixedTop` keeps its top edge.
 */
export function placeBeside(
  anchor: DOMRect,
  minSize: Size,
  viewport: Size,
  resize: (maxSize: Size) => Size,
  fixedTop?: number,
): Placement {
  const full = { width: viewport.width - 2 * MARGIN, height: viewport.height - 2 * MARGIN };
  const inset = GAP + MARGIN;
  const rooms = [
    { ...full, width: viewport.width - anchor.right - inset },
    { ...full, width: anchor.left - inset },
    { ...full, height: viewport.height - anchor.bottom - inset },
    { ...full, height: anchor.top - inset },
  ];
  const minWidth = Math.min(minSize.width, full.width);
  const index = rooms.findIndex(({ width, height }) => width >= minWidth && height >= minSize.height);
  const room = rooms[index] ?? full;
  const maxBottom = index === rooms.length - 1 ? anchor.top - GAP : viewport.height - MARGIN;
  const size = resize(
    fixedTop === undefined ? room : { ...room, height: Math.max(minSize.height, maxBottom - fixedTop) },
  );
  const endX = anchor.right - size.width;
  const [x, y] = [
    [anchor.right + GAP, anchor.top],
    [anchor.left - GAP - size.width, anchor.top],
    [endX, anchor.bottom + GAP],
    [endX, anchor.top - GAP - size.height],
  ][index] ?? [viewport.width, viewport.height];
  return clampPosition(
    x,
    fixedTop === undefined ? y : Math.min(fixedTop, maxBottom - size.height),
    size,
    viewport,
    index >= 0,
  );
}

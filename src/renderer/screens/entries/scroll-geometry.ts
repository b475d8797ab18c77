export const rowHeight = 28;

/** Browsers cap an element at 17 to 33 million device pixels; a longer list scrolls to scale. */
const tallestElement = 6_000_000;

export interface Geometry {
  /** Of the element that gives the scroll bar its length. */
  height: number;
  /** Pixels of the list for each pixel scrolled. */
  scale: number;
}

export function geometryOf(rows: number, viewHeight: number): Geometry {
  const full = rows * rowHeight;
  if (full <= tallestElement) return { height: full, scale: 1 };
  return { height: tallestElement, scale: (full - viewHeight) / (tallestElement - viewHeight) };
}

/** The scroll position nearest to `scrollTop` at which a row is wholly in view. */
export function scrollTopShowing(
  index: number,
  scrollTop: number,
  viewHeight: number,
  scale: number,
): number {
  const atTop = Math.floor((index * rowHeight) / scale);
  const atBottom = Math.ceil(((index + 1) * rowHeight - viewHeight) / scale);
  return Math.min(atTop, Math.max(atBottom, scrollTop));
}

/** Gives the line, from 1, of an offset in `text`. */
export function lineFinder(text: string): (offset: number) => number {
  let breaks: number[] | undefined;
  return (offset) => {
    breaks ??= Array.from(text.matchAll(/\r\n?|\n/g), ({ index }) => index);
    let [low, high] = [0, breaks.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((breaks[middle] ?? 0) < offset) low = middle + 1;
      else high = middle;
    }
    return low + 1;
  };
}

/** Spaces in place of text, so that offsets and lines stay as they were. */
export const spaces = (text: string): string => text.replace(/[^\r\n]+/g, (run) => ' '.repeat(run.length));

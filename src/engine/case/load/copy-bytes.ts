/** `Buffer.copy` costs more to call than a loop costs to run, up to about this many bytes. */
const shortCopy = 32;

export function copyBytes(from: Buffer, start: number, end: number, to: Buffer, at: number): void {
  if (end - start > shortCopy) from.copy(to, at, start, end);
  else for (let index = start; index < end; index++) to[at + index - start] = from[index] ?? 0;
}

const shownLength = 300;
const leadLength = 40;

function firstDifference<Item>(one: ArrayLike<Item>, other: ArrayLike<Item>): number {
  let at = 0;
  while (at < one.length && one[at] === other[at]) at++;
  return at;
}

/** Never between the halves of a surrogate pair. */
const wholeAt = (text: string, at: number) => (/[\uDC00-\uDFFF]/.test(text[at] ?? '') ? at - 1 : at);

export function excerptFrom(text: string, from = 0): string {
  const [start, end] = [wholeAt(text, from), wholeAt(text, from + shownLength)];
  return `${start > 0 ? '…' : ''}${text.slice(start, end)}${end < text.length ? '…' : ''}`;
}

const unseen = /[\p{C}\p{M}\p{Z}\p{Default_Ignorable_Code_Point}]/gu;
const escapes: Partial<Record<string, string>> = { ' ': '␣', '\n': '\\n', '\r': '\\r', '\t': '\\t' };

export const looksAlike = (one: string, other: string): boolean =>
  one.normalize().replace(unseen, '') === other.normalize().replace(unseen, '');

const spelledOut = (text: string) =>
  text.replace(unseen, (letter) => escapes[letter] ?? `\\u{${(letter.codePointAt(0) ?? 0).toString(16)}}`);

/** The same stretch of two texts, around the first place where they differ. Spaces are shown if only they do. */
export function excerpts(before: string, after: string): [string, string] {
  const at = firstDifference(before, after);
  const fits = Math.max(before.length, after.length) <= shownLength;
  const from = fits ? 0 : Math.max(0, at - leadLength);
  const [was, is] = [excerptFrom(before, from), excerptFrom(after, from)];
  const hidden = fits ? looksAlike(was, is) : [before, after].some((text) => looksAlike(text[at] ?? '.', ''));
  return hidden ? [spelledOut(was), spelledOut(is)] : [was, is];
}

const shownBytes = 16;

/** Undefined if the bytes are the same. */
export function byteExcerpts(before: Uint8Array, after: Uint8Array) {
  const offset = firstDifference(before, after);
  if (offset === before.length && offset === after.length) return undefined;
  const hex = (bytes: Uint8Array) =>
    Buffer.from(bytes.subarray(offset, offset + shownBytes))
      .toString('hex')
      .replace(/..(?!$)/g, '$& ');
  return { offset, before: hex(before), after: hex(after) };
}

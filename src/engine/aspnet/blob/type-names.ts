import { remembering } from './remembering.ts';

const shortened = remembering((name) => {
  /** For each open bracket, whether it wraps one argument with its assembly. */
  const open: boolean[] = [];
  let [text, skipping] = ['', false];
  for (let at = 0; at < name.length; at++) {
    const letter = name.charAt(at);
    if (letter === '[') {
      const wraps = open.at(-1) === false && '[,'.includes(name.charAt(at - 1));
      open.push(wraps);
      if (!wraps) text += letter;
    } else if (letter === ']') {
      if (!open.pop()) text += letter;
      skipping = false;
    } else if (letter === ',' && open.at(-1)) skipping = true;
    else if (!skipping) text += letter;
  }
  return text;
});

/** ``List`1[[T, assembly, …]]`` as ``List`1[T]``. */
export const withoutAssemblies = (name: string): string => (name.includes('[[') ? shortened(name) : name);

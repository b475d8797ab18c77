import { blank } from '../code/blank.ts';
import { holds, Source, type Range } from '../code/source.ts';
import { spaces } from '../lines.ts';

/** A method or a local function. Its range is the whole declaration from its name. */
export interface Method extends Range {
  source: Source;
  name: string;
  /** Its class's name; empty among top-level statements. */
  owner: string;
  parameters: string[];
  isExtension: boolean;
  header: string;
  body: Range;
}

export interface CodeFile {
  source: Source;
  methods: Method[];
  classes: (Range & { name: string })[];
  isBalanced: boolean;
}

const debugOnly = /^[ \t]*#if DEBUG[ \t\r]*$[^]*?^[ \t]*#(?:else|endif)/gm;
const releaseElse = /(^[ \t]*#if (?:!DEBUG|RELEASE)[ \t\r]*$(?:(?!#endif)[^])*?)(^[ \t]*#else[^]*?#endif)/gm;
const declared =
  /(?<=[\w>\]?][ \t\r\n]{1,40})(?<!\b(?:new|return|await|else|class|record|struct|is|case)\s{1,40})\b(?!(?:if|while|for|foreach|switch|using|lock|catch|when|async|static|delegate)\b)(\w+)\s*(?:<[\w\s,]{1,80}>)?\(/g;

/** The offset of the first of these marks that lies in no bracket, or else `end`. */
export function nextMark(source: Source, { start, end }: Range, marks: string): number {
  for (let at = start; at < end;) {
    const character = source.code.charAt(at);
    if (marks.includes(character) || ')]}'.includes(character)) return at;
    at = '([{'.includes(character) ? source.pastBracket(at) : at + 1;
  }
  return end;
}

/** What lies between the brackets that open at `open`, split at its commas. */
export function argumentsAt(source: Source, open: number): Range[] {
  const [parts, end] = [[] as Range[], source.pastBracket(open) - 1];
  for (
    let start = open + 1;
    source.code.slice(start, end).trim() !== '';
    start = (parts.at(-1)?.end ?? end) + 1
  )
    parts.push({ start, end: nextMark(source, { start, end }, ',') });
  return parts;
}

/** As it is built for release. */
export function readCode(path: string, text: string): CodeFile {
  const released = text
    .replace(debugOnly, spaces)
    .replace(releaseElse, (_, kept: string, other: string) => kept + spaces(other));
  const source = new Source(path, 'cs', text, blank(released, 'cs'));
  const { code } = source;
  const classes = Array.from(code.matchAll(/\b(?:class|record|struct|interface|enum)\s+(\w+)/g), (match) => {
    const open = nextMark(source, { start: match.index, end: code.length }, '{;');
    return {
      name: match[1] ?? '',
      start: match.index,
      end: code[open] === '{' ? source.pastBracket(open) : open,
    };
  });
  const methods = [...code.matchAll(declared)].flatMap(
    ({ 0: head, 1: name = '', index: start }): Method[] => {
      const open = start + head.length - 1;
      const closed = source.pastBracket(open);
      const lead = /^\s*(?:where\b[^{=;]*)?(?:=>|(?=\{))/.exec(source.after(closed))?.[0];
      if (lead === undefined) return [];
      const from = closed + lead.length;
      const end = lead.endsWith('=>')
        ? nextMark(source, { start: from, end: code.length }, ';')
        : source.pastBracket(from);
      const header = code.slice(open + 1, closed - 1);
      const parameters = argumentsAt(source, open).map(
        (part) => /(\w+)\s*(?:=|$)/.exec(code.slice(part.start, part.end))?.[1] ?? '',
      );
      const owner = classes.findLast((each) => holds(each, start))?.name ?? '';
      const isExtension = /^\s*this\b/.test(header);
      return [
        { source, name, owner, parameters, isExtension, header, start, end, body: { start: from, end } },
      ];
    },
  );
  const count = (mark: string) => code.split(mark).length;
  return { source, methods, classes, isBalanced: count('{') === count('}') && count('(') === count(')') };
}

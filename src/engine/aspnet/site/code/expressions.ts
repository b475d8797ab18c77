// What the code around an expression does with it.
import { identifier, type Range, type Source } from './source.ts';

const qualifiers = new RegExp(String.raw`(?:(?:${identifier})?(?:\(\))?\s?[?!]?\.\s?)+$`, 'u');
const vbStatementStart =
  /(?:^|[:;]|\b(?:Then|Else|Call|Set|Let|Sub ?\([^()]*\))) ?$|(?<![,(&+=<>{]|\s_|\b(?:And|AndAlso|Or|OrElse|Not|Is|IsNot))\n$/i;
const vbCast = /\b(?:CType|DirectCast|TryCast) ?\( ?$/i;
const link = new RegExp(String.raw`^\s*[?!]?\.\s*(${identifier})|^[ \t]*(?=[([])`, 'u');
const mutator =
  /^(?:Add|Append|Insert|Remove|Delete|Clear|Set|Update|Push|Pop|Enqueue|Dequeue|Sort|Reverse|Merge|Reset|Increment|ImportRow|AcceptChanges)(?![a-z])(?!Days|Months|Years|Hours|Minutes|Seconds)/;
const primitive =
  /^(?:System\.)?(?:string|u?int(?:16|32|64|eger|ptr)?|u?long|u?short|s?byte|bool(?:ean)?|char|float|single|double|decimal|date(?:time)?|timespan|guid|object)\??$/i;
const loopVariable = new RegExp(
  String.raw`(${identifier})(?: As [\p{L}\p{N}_.]+)? In (?:\([\p{L}\p{N}_.<>,?[\] ]+\) ?|(?:CType|DirectCast|TryCast)? ?\( ?)*$`,
  'iu',
);
const assignee = new RegExp(
  String.raw`(${identifier})(?: As [^=\n]+)? ?=\s?(?:\([\p{L}\p{N}_.<>,?[\] ]+\) ?|(?:CType|DirectCast|TryCast)? ?\( ?)*$`,
  'iu',
);

/** What qualifies the name at `offset`, such as `HttpContext.Current.`, and the code before that. */
export function leadOf(source: Source, offset: number): { qualifier: string; lead: string } {
  const before = source.before(offset);
  const found = /\.\s?$/.test(before) ? (qualifiers.exec(before)?.[0] ?? '') : '';
  // In a VB `With` block, a statement begins with its dot.
  const own = source.language === 'vb' ? found.replace(/^[^]*\s(?=\.)/, '').trimStart() : found;
  return { qualifier: own.replace(/[\s?!]|\(\)/g, ''), lead: before.slice(0, before.length - own.length) };
}

export const isSelf = (qualifier: string): boolean =>
  /^(?:(?:this|base|Me|MyBase|MyClass)\.)?$/i.test(qualifier);

/** In VB, `=` assigns only at the head of a statement, and compares elsewhere. */
export function isAssigned(source: Source, lead: string, end: number): boolean {
  const next = source.after(end);
  if (source.language === 'cs') return /^\s*(?:(?:[-+*/%|&^]|\?\?)?=(?![=>])|\+\+|--)/.test(next);
  return /^[ \t]*[-+*/\\&^]?=/.test(next) && vbStatementStart.test(lead);
}

/** Whether the code between `lead` and `end` is a whole statement. */
function standsAlone(source: Source, lead: string, end: number): boolean {
  return source.language === 'cs'
    ? /(?:[;{}]|\belse)\s?$/.test(lead) && /^\s*;/.test(source.after(end))
    : vbStatementStart.test(lead) && /^[ \t]*[\r\n]/.test(source.after(end));
}

/**
 * Whether members of the value are assigned, or a method is called that changes it: by its name, or since its
 * result is not used. A `With` block is taken to change it.
 */
function isChangedInPlace(source: Source, lead: string, end: number): boolean {
  const cast = vbCast.exec(lead) ?? /\( ?(?:\([^()]+\) ?)?$/.exec(lead);
  const isOwnBracket =
    cast !== null && (vbCast.test(lead) || !/[\p{L}\p{N}_>]$/u.test(lead.slice(0, cast.index)));
  const closing = isOwnBracket
    ? /^(?:\s+as\s[^()]+|\s*,(?:[^()]|\([^()]*\))+)?\s*\)/.exec(source.after(end))
    : null;
  let [at, links, hasMember] = [end + (closing?.[0].length ?? 0), 0, false];
  for (let step = link.exec(source.after(at)); step && links < 20; step = link.exec(source.after(at))) {
    const [whole, name] = step;
    if (name !== undefined && mutator.test(name.charAt(0).toUpperCase() + name.slice(1))) return true;
    at = name === undefined ? source.pastBracket(at + whole.length) : at + whole.length;
    hasMember ||= name !== undefined;
    links++;
  }
  const head = closing ? lead.slice(0, cast?.index) : lead;
  if (source.language === 'vb' && /\bWith $/i.test(head)) return true;
  return (links > 0 && isAssigned(source, head, at)) || (hasMember && standsAlone(source, head, at));
}

/** The variable that takes the value which follows `lead`. */
export const variableOf = (lead: string): string | undefined =>
  lead.includes('=') ? assignee.exec(lead)?.[1] : undefined;

/** A variable is followed this far, and through this many others. */
const longestScope = 20_000;
const mostVariables = 8;

/** `name` is an identifier, and so holds nothing that is special in a pattern. */
export function* mentionsOf(source: Source, name: string, { start, end }: Range): Generator<Range> {
  const code = source.code.slice(start, Math.min(end, start + longestScope));
  for (const { index } of code.matchAll(new RegExp(name, source.language === 'vb' ? 'gi' : 'g'))) {
    const neighbours = code.charAt(index - 1) + code.charAt(index + name.length);
    if (!/[\p{L}\p{N}_]/u.test(neighbours)) yield { start: start + index, end: start + index + name.length };
  }
}

/** Whether the object is changed, at once or through the variables that take it or its parts. */
export function isAltered(source: Source, lead: string, end: number, scope: Range): boolean {
  const variables = new Map<string, number>();
  const changes = (before: string, past: number) => {
    const taker = variableOf(before) ?? (/\bIn /i.test(before) ? loopVariable.exec(before)?.[1] : undefined);
    if (taker !== undefined && !variables.has(taker) && variables.size < mostVariables)
      variables.set(taker, past);
    return isChangedInPlace(source, before, past);
  };
  if (changes(lead, end)) return true;
  // A Map's iterator also visits what is added on the way.
  for (const [variable, start] of variables)
    for (const mention of mentionsOf(source, variable, { start, end: scope.end }))
      if (changes(leadOf(source, mention.start).lead, mention.end)) return true;
  return false;
}

/** The type to which the value is cast, and whether the session stores that as a primitive. */
export function castOf(source: Source, lead: string, end: number): 'primitive' | 'object' | undefined {
  const next = source.after(end);
  const type =
    source.language === 'cs'
      ? (/(?<!\b(?:if|while) ?)\(([\p{L}\p{N}_.<>,?[\] ]+)\) ?\(?$/u.exec(lead) ??
          /^\s+as\s+([\p{L}\p{N}_.?[\]]+)/u.exec(next))?.[1]
      : vbCast.test(lead)
        ? /^\s*,\s*([\p{L}\p{N}_.]+(?:\(\))?)/u.exec(next)?.[1]
        : /\bAs ([\p{L}\p{N}_.]+)[^=\n]*= ?$/iu.exec(lead)?.[1];
  if (type === undefined || (source.language === 'vb' && /^\s*\./.test(next))) return undefined;
  return primitive.test(type.trim()) || /^(?:System\.)?Nullable\b/i.test(type) ? 'primitive' : 'object';
}

/** The method among whose arguments the value after `lead` is. */
export function calleeOf(lead: string): string | undefined {
  if (!/[(,]\s?$/.test(lead)) return undefined;
  const flat = lead.replace(/\([^()]*\)/g, '');
  const name = new RegExp(String.raw`(${identifier})(?:<[^<>]*>)? ?\([^()]*$`, 'u').exec(flat)?.[1];
  return name !== undefined && /^(?:if|while|lock|using|return|switch|CType|DirectCast|TryCast)$/i.test(name)
    ? undefined
    : name;
}

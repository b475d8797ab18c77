import { identifier, type Range, type Source } from './source.ts';

/** A method, property or field. */
export interface Member extends Range {
  name: string;
  owner: Type;
  /** Whether ASP.NET calls it, though no code in the site does. */
  isCalledBack: boolean;
  /** Whether it handles an event that only a postback raises. */
  isPostback: boolean;
  setter?: Range;
}

/** One declaration of a class, module or interface. */
export interface Type {
  source: Source;
  at: number;
  name: string;
  namespace: string;
  /** As written, without type arguments. */
  bases: string[];
  /** Where the base class is known by its file, and need not be looked up by name. */
  ancestors?: Type[];
  /** A VB module, whose members need no qualifier. */
  isModule: boolean;
  isConcrete: boolean;
  members: Member[];
}

const longestHeader = 2000;
const postbackEvent =
  /[_.](?:Server)?(?:Click|\w*Command|\w*Chang(?:ed|ing)|(?:Row|Item)(?:Delet|Updat|Insert)(?:ing|ed))\b/i;

export function newType(source: Source, at: number, name: string, more?: Partial<Type>): Type {
  return {
    source,
    at,
    name,
    namespace: '',
    bases: [],
    isModule: false,
    isConcrete: true,
    members: [],
    ...more,
  };
}

export function addMember(owner: Type, name: string, header: string, range: Range): Member {
  const isCalledBack =
    /^(?:Page_\w+|ProcessRequest(?:Async)?|BeginProcessRequest)$/i.test(name) ||
    name === owner.name ||
    /\b(?:overrides?|Handles|Implements)\b/i.test(header);
  const member = { ...range, name, owner, isCalledBack, isPostback: postbackEvent.test(header) };
  owner.members.push(member);
  return member;
}

function withoutNested(text: string, innermost: RegExp): string {
  const shorter = text.replace(innermost, ' ');
  return shorter === text ? text : withoutNested(shorter, innermost);
}

const namesIn = (list: string) =>
  list.split(',').flatMap((name) => /[\p{L}\p{N}_.]+(?=\s*$)/u.exec(name.replace(/\([^]*/, ''))?.[0] ?? []);

const csType = new RegExp(
  String.raw`(?:^|\s)(class|struct|interface)\s+(?!where\b)@?(${identifier})\s*(?::([^]*?))?(?:\bwhere\b|$)`,
  'u',
);
const csMember = new RegExp(String.raw`(${identifier})\s*(?:[(=]|$)`, 'u');

function outlineCSharp(source: Source, range: Range, within: Type | undefined): Type[] {
  const types: Type[] = [];
  const open = [{ type: within, namespace: '' }];
  const mark = /[{};]/g;
  let start = (mark.lastIndex = range.start);
  for (let found = mark.exec(source.code); found && found.index < range.end; found = mark.exec(source.code)) {
    const scope = open.at(-1) ?? { type: within, namespace: '' };
    const written = source.code.slice(start, found.index);
    const at = found.index - written.trimStart().length;
    const header = withoutNested(written.trim().slice(0, longestHeader), /\[[^[\]]*\]|<[^<>=]*>/g);
    const namespace = /^namespace\s+(\S+)/.exec(header)?.[1];
    const declared = found[0] === '{' ? csType.exec(header) : null;
    if (namespace !== undefined) {
      if (found[0] === ';') scope.namespace = namespace;
      else open.push({ type: undefined, namespace: [scope.namespace, namespace].filter(Boolean).join('.') });
    } else if (declared) {
      const [, kind = '', name = '', bases = ''] = declared;
      const isConcrete = kind === 'class' && !/\babstract\b/.test(header);
      const keyword = start + Math.max(written.indexOf(kind), 0);
      const type = newType(source, keyword, name, {
        namespace: scope.namespace,
        bases: namesIn(bases),
        isConcrete,
      });
      types.push(type);
      open.push({ ...scope, type });
    } else if (found[0] === '}') {
      if (open.length > 1) open.pop();
    } else {
      if (found[0] === '{') mark.lastIndex = Math.min(source.pastBracket(found.index), range.end);
      const name = csMember.exec(header)?.[1] ?? '';
      const signature = header.split('=')[0] ?? '';
      const member = scope.type && addMember(scope.type, name, signature, { start: at, end: mark.lastIndex });
      const setter = header.includes('(')
        ? -1
        : source.code.slice(found.index, mark.lastIndex).search(/\bset\s*(?:\{|=>)/);
      if (member && setter >= 0)
        member.setter = { start: found.index + setter, end: source.pastStatement(found.index + setter) };
    }
    start = mark.lastIndex;
  }
  return types;
}

const vbStatement = new RegExp(
  String.raw`^[ \t]*(?:<[^<>\n]*>[ \t]*)*((?:(?:Public|Private|Protected|Friend|Shared|Partial|MustInherit|NotInheritable|Overrides|Overridable|NotOverridable|MustOverride|Overloads|Shadows|ReadOnly|WriteOnly|Default|Async|Iterator)[ \t]+)*)` +
    String.raw`(End[ \t]+)?(Namespace|Class|Module|Structure|Interface|Sub|Function|Property|Set|Inherits|Implements)\b[ \t]*\[?([\p{L}\p{N}_.]*)((?:.*[,(_][ \t]*\r?\n){0,40}.*)`,
  'gimu',
);

function outlineVb(source: Source, range: Range, within: Type | undefined): Type[] {
  const types: Type[] = [];
  const open = within ? [within] : [];
  const namespaces: string[] = [];
  // A member runs to the next declaration, since `End Sub` also ends a lambda.
  let member = within && addMember(within, '', '', range);
  for (const match of source.code.slice(range.start, range.end).matchAll(vbStatement)) {
    const [whole, modifiers = '', end, word = '', name = '', rest = ''] = match;
    const [keyword, at, type] = [word.toLowerCase(), range.start + match.index, open.at(-1)];
    const basesIn = (list: string) =>
      namesIn(withoutNested(list.slice(0, longestHeader), /\([^()]*\)|\s_\s|:\s*(?=,)/g));
    if (keyword === 'set') {
      if (member && !end && name === '') member.setter = { start: at, end: range.end };
      else if (member?.setter && end) member.setter.end = at;
    } else if (keyword === 'namespace') {
      if (end) namespaces.pop();
      else namespaces.push(name);
    } else if (keyword === 'inherits' || keyword === 'implements') {
      if (!member) type?.bases.push(...basesIn((name + rest).replace(/:\s*Implements\b/gi, ',')));
    } else if (['sub', 'function', 'property'].includes(keyword)) {
      if (end || name === '' || !type) continue;
      if (member) member.end = at;
      // A constructor goes by its class's name, as in C#.
      const known = /^New$/i.test(name) ? type.name : name;
      member = addMember(type, known, whole.slice(0, longestHeader), { start: at, end: range.end });
    } else {
      if (member) member.end = at;
      member = undefined;
      if (end) open.pop();
      else {
        const declared = newType(source, at, name, {
          namespace: namespaces.join('.'),
          bases: basesIn(rest.replace(/^[^:]*/, '').replace(/:\s*(?:Inherits|Implements)\b/gi, ',')),
          isModule: keyword === 'module',
          isConcrete: keyword === 'class' && !/MustInherit/i.test(modifiers),
        });
        types.push(declared);
        open.push(declared);
      }
    }
  }
  return types;
}

/** The types declared in a range. Members outside them, as in a page's script block, go to `within`. */
export const outline = (source: Source, range: Range, within?: Type): Type[] =>
  (source.language === 'cs' ? outlineCSharp : outlineVb)(source, range, within);

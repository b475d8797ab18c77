import { calleeOf, castOf, isAltered, isAssigned, leadOf, mentionsOf, variableOf } from './expressions.ts';
import { identifier, type Range, type Source } from './source.ts';

/** One mention of the session. */
export interface Use {
  at: number;
  /** A `probe` tests whether there is a session, in a way that does not throw if there is none. */
  kind: 'read' | 'write' | 'probe' | 'other';
  isGuarded?: boolean;
  /** The object that is read is then changed, or the timeout is. */
  alters?: boolean;
  cast?: 'primitive' | 'object' | undefined;
  isRewrite?: boolean;
  isLoop?: boolean;
  storesCom?: boolean;
  abandons?: boolean;
  /** The method to which the whole session is handed. */
  callee?: string | undefined;
}

const longestLoop = 2000;
const writing = /^(?:Add|Remove|RemoveAt|RemoveAll|Clear|Abandon)$/i;
const otherMember =
  /^(?:Keys|Count|SessionID|Timeout|IsNewSession|IsReadOnly|IsCookieless|CookieMode|Mode|LCID|CodePage|StaticObjects|SyncRoot|GetEnumerator|CopyTo|Cast|OfType)$/i;
const throughPage = /^(?:(?:this|base|Me|MyBase|Page|Master)\.)*$/i;
const throughContext = /(?:context|ctx|current|page|app|application|instance)\w*\.$|^\.$/i;
const nextMember = new RegExp(String.raw`^\s*\??\.\s*(${identifier})`, 'u');
const declaration =
  /\b(?:new|class|namespace|using|Imports|As|Of|Property|Function|Sub|Dim|enum|typeof ?\(|nameof ?\()\s?$/i;
const comFactory = /\b(?:CreateObject(?:FromClsid)?|GetTypeFromProgID|GetTypeFromCLSID)\s*\(/i;

function declaredAs(type: string): RegExp {
  const name = `(${identifier})`;
  return new RegExp(
    String.raw`\b${type}\s+${name}|(?<![\p{L}\p{N}_])${name}(?:\(\))? As (?:\w+\.)*${type}\b`,
    'giu',
  );
}

const sessionVariable = declaredAs('I?HttpSessionState(?:Base|Wrapper)?');
const contextVariable = declaredAs(String.raw`(?:Http(?:Context(?:Base)?|Application)|\w*Page|UserControl)`);
const namesOf = ({ code }: Source, pattern: RegExp) =>
  Array.from(code.matchAll(pattern), (match) => match[1] ?? match[2] ?? '');

export const isSessionMember = (name: string): boolean =>
  writing.test(name) || otherMember.test(name) || /^(?:Item|Contents)$/i.test(name);

/** Finds the uses of the session in one file. */
export class UseFinder {
  readonly #source: Source;
  readonly #sessions: Set<string>;
  readonly #contexts: Set<string>;

  constructor(source: Source) {
    this.#source = source;
    const sessions = /HttpSessionState/i.test(source.code) ? namesOf(source, sessionVariable) : [];
    this.#sessions = new Set(['Session', ...sessions].map((name) => this.#fold(name)));
    this.#contexts = new Set(namesOf(source, contextVariable).map((name) => `${name.toLowerCase()}.`));
  }

  #fold(name: string): string {
    return this.#source.language === 'vb' ? name.toLowerCase() : name;
  }

  /** `scope` is a member. */
  within(scope: Range): Use[] {
    const source = this.#source;
    const uses: Use[] = [];
    const locals = new Set<string>();
    let testsReadOnly = false;
    for (const { 0: word, index } of source.code
      .slice(scope.start, scope.end)
      .matchAll(new RegExp(identifier, 'gu'))) {
      const name = this.#fold(word);
      if (!this.#sessions.has(name) && !locals.has(name)) continue;
      const at = scope.start + index;
      const { qualifier, lead } = leadOf(source, at);
      if (declaration.test(lead)) continue;
      const use = this.#classify(at, at + word.length, qualifier, lead, scope);
      if (!use) continue;
      // Code that has asked whether it may write does so only where it may.
      uses.push(testsReadOnly && use.kind === 'write' ? { ...use, kind: 'other', alters: true } : use);
      testsReadOnly ||= /^\??\.IsReadOnly\b/i.test(source.after(at + word.length));
      const isWhole = use.kind === 'other' && !nextMember.test(source.after(at + word.length));
      const alias = isWhole ? variableOf(lead) : undefined;
      if (alias !== undefined) locals.add(this.#fold(alias));
      if (isWhole && /\bWith $/i.test(lead)) uses.push(...this.#inWithBlock(at + word.length, scope));
    }
    return uses;
  }

  #inWithBlock(start: number, scope: Range): Use[] {
    const [block = ''] = this.#source.code.slice(start, scope.end).split(/\bEnd With\b/i, 1);
    return [...block.matchAll(/(?<![\p{L}\p{N}_)])\./gu)].flatMap(({ index }) => {
      const at = start + index;
      return this.#classify(at, at, '', this.#source.before(at), scope) ?? [];
    });
  }

  #classify(at: number, nameEnd: number, qualifier: string, lead: string, scope: Range): Use | undefined {
    const source = this.#source;
    const end =
      nameEnd + (/^(?:\(\))?(?:\.Contents\b)?(?:\.Item\b)?/i.exec(source.after(nameEnd))?.[0].length ?? 0);
    const next = source.after(end);
    const isSure =
      throughPage.test(qualifier) ||
      throughContext.test(qualifier) ||
      this.#contexts.has(qualifier.toLowerCase());
    const isGuarded = next.startsWith('?') && !throughPage.test(qualifier);

    const opening = (source.language === 'cs' ? /^\s*\??\[(?!\s*\])/ : /^[ \t]*\??[([]/).exec(next)?.[0];
    if (opening !== undefined) {
      const key = { start: end + opening.length, end: source.pastBracket(end + opening.length - 1) };
      if (!isSure && !/^\s*"/.test(source.after(key.start))) return undefined;
      if (isAssigned(source, lead, key.end))
        return { at, kind: 'write', ...this.#assignment(at, key, scope) };
      const cast = castOf(source, lead, key.end);
      const alters = cast !== 'primitive' && isAltered(source, lead, key.end, scope);
      return { at, kind: 'read', isGuarded, cast, alters };
    }

    const member = nextMember.exec(next)?.[1];
    if (!isSure && !/^(?:Abandon|SessionID)$/i.test(member ?? '')) return undefined;
    const isLoop =
      /\bIn\s\(?$/i.test(lead) ||
      this.#countsThrough(lead, end, scope) ||
      /^\.(?:(?:Keys\.)?(?:GetEnumerator|Cast|OfType|CopyTo)\b|Keys[[(])/i.test(next);
    if (member !== undefined && writing.test(member)) {
      const storesCom = /^Add$/i.test(member) && this.#isCom(/,([^;\n]*)/.exec(next)?.[1] ?? '', at, scope);
      return { at, kind: 'write', isGuarded, storesCom, abandons: /^Abandon$/i.test(member) };
    }
    const alters = /^\.Timeout\b/i.test(next) && isAssigned(source, lead, end + '.Timeout'.length);
    if (member !== undefined)
      return otherMember.test(member) ? { at, kind: 'other', isGuarded, isLoop, alters } : undefined;
    if (
      /^\s*(?:[!=]=\s*null|is\s+(?:not\s+)?null|Is(?:Not)?\s+Nothing)\b/i.test(next) ||
      /(?:null ?[!=]= ?|IsNothing ?\( ?)$/i.test(lead)
    ) {
      // Page.Session throws where HttpContext.Session gives null.
      const throws =
        throughPage.test(qualifier) && this.#fold(source.code.slice(at, nameEnd)) === this.#fold('Session');
      return { at, kind: throws ? 'other' : 'probe' };
    }
    const isValue =
      /(?:[(,=>?:]|\b(?:in|return|With))\s?$/i.test(lead) && /^[ \t]*(?:[,;)\r\n]|$)/.test(next);
    return isValue ? { at, kind: 'other', isLoop, callee: calleeOf(lead) } : undefined;
  }

  /** Whether `Session.Count` bounds a loop that reads items by their position. */
  #countsThrough(lead: string, end: number, scope: Range): boolean {
    const source = this.#source;
    if (!/^\.(?:Keys\.)?Count\b/i.test(source.after(end)) || !/\bFor\b[^\n]*$/i.test(lead)) return false;
    return /\bSession(?:\.Contents|\.Item)?[[(]\w+[\])]/i.test(
      source.code.slice(end, Math.min(scope.end, end + longestLoop)),
    );
  }

  /** Whether `value`, or the variable that it names, comes from CreateObject. */
  #isCom(value: string, at: number, scope: Range): boolean {
    if (comFactory.test(value)) return true;
    const variable = /^\s*([\p{L}\p{N}_]+)[\s)]*$/u.exec(value)?.[1];
    return (
      variable !== undefined &&
      this.#valuesOf(variable, at, scope).some(({ start, end }) =>
        comFactory.test(this.#source.code.slice(start, end)),
      )
    );
  }

  /** What was assigned to a variable before `at`. */
  #valuesOf(variable: string, at: number, scope: Range): Range[] {
    return [...mentionsOf(this.#source, variable, { start: scope.start, end: at })].flatMap(({ end }) => {
      const value = /^(?: As [^=\n]+)?\s*=(?!=)[^;\n]*/i.exec(this.#source.after(end))?.[0];
      return value === undefined ? [] : [{ start: end, end: end + value.length }];
    });
  }

  #assignment(at: number, key: Range, scope: Range): Pick<Use, 'storesCom' | 'isRewrite'> {
    const source = this.#source;
    const [whole = '', value = ''] = /^\s*=\s*([^;\n]*)/.exec(source.after(key.end)) ?? [];
    const item = source.text.slice(at, key.end);
    const isItem = ({ start, end }: Range) => {
      const rest = source.text.slice(start, end).split(item);
      return (
        rest.length === 2 && !/[-+*/&?]|\.\w+\(.+\)|\bnew\b/i.test(rest.join('').replace(/\/\/.*|'.*/, ''))
      );
    };
    const variable = /^([\p{L}\p{N}_]+)\s*$/u.exec(value)?.[1];
    let isRewrite =
      isItem({ start: key.end, end: key.end + whole.length }) &&
      !/[\p{L}_]\s*\(\s*[\p{L}.]*Session/u.test(value);
    if (variable !== undefined) {
      // Unchanged for certain only if nothing mentions the variable between its one assignment and here.
      const [read] = this.#valuesOf(variable, at, scope).slice(-1);
      isRewrite =
        read !== undefined &&
        isItem(read) &&
        [...mentionsOf(source, variable, { start: read.end, end: at })].length === 0;
    }
    return { storesCom: this.#isCom(value, at, scope), isRewrite };
  }
}

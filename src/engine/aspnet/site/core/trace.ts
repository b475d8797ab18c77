import { groupsOf } from '../../../model/groups.ts';
import type { Range } from '../code/source.ts';
import type { Place } from '../stated.ts';
import { flagOf } from './built-ins.ts';
import type { Evaluator, Expression } from './evaluate.ts';
import { argumentsAt, nextMark, type CodeFile, type Method } from './methods.ts';

/** Whose options the code around a step sets. */
export type OptionsKind = 'session' | 'policy' | undefined;

/** A call or an assignment that runs when the site starts. */
export interface Step {
  kind: 'call' | 'set';
  name: string;
  /** The names before it, as in `options.Cookie.`. */
  qualifier: string;
  typeArguments: string;
  /** A call's arguments, or the value assigned. */
  values: Expression[];
  subject: OptionsKind;
  /** False under a condition that could not be worked out, and in a branch of the pipeline. */
  isSure: boolean;
  /** Whether the method called is the site's own, so that its steps follow. */
  isOwn: boolean;
  place: Place;
}

type Context = Pick<Step, 'subject' | 'isSure'> &
  Pick<Expression, 'given'> & { file: CodeFile; stack: Method[] };

const construct = /\b((?:\w+\s*[?!]?\.\s*){0,8})(\w+)\s*(?:(<[\w\s,.<>?]{1,200}>)\s*)?(\(|=(?![=>])|\{)?/g;
const [mostSteps, deepest] = [20_000, 40];

const subjectIn = (text: string): OptionsKind =>
  /\b(?:SessionOptions|(?:Add|Use)Session)\b/.test(text)
    ? 'session'
    : /\b(?:CookiePolicyOptions|(?:Add|Use)CookiePolicy)\b/.test(text)
      ? 'policy'
      : undefined;

/** Lists what start-up code does, in order, going into the site's own methods and past what its environment skips. */
export class Trace {
  readonly steps: Step[] = [];
  readonly #files: CodeFile[];
  readonly #evaluator: Evaluator;
  readonly #methods: Map<string, Method[]>;
  /** Variables that hold options. */
  readonly #holders = new Map<string, OptionsKind>();
  /** How many calls' arguments are being walked. */
  #depth = 0;

  constructor(files: CodeFile[], evaluator: Evaluator) {
    this.#files = files;
    this.#evaluator = evaluator;
    this.#methods = groupsOf(
      files.flatMap(({ methods }) => methods),
      ({ name }) => name,
    );
  }

  /** Runs the file's top-level statements, and its methods of these names. */
  start(file: CodeFile, ...names: string[]): this {
    const context = { file, subject: undefined, isSure: true, given: new Map(), stack: [] };
    this.#walk({ start: 0, end: file.source.code.length }, context);
    for (const name of names)
      for (const method of file.methods) if (method.name === name) this.#enter(method, [], context);
    return this;
  }

  #enter(method: Method, values: Expression[], context: Context): void {
    const file = this.#files.find(({ source }) => source === method.source);
    if (!file || context.stack.includes(method) || context.stack.length > 12) return;
    const names = method.parameters.slice(
      Number(method.isExtension && values.length < method.parameters.length),
    );
    const given = new Map(values.map((value, index) => [names[index] ?? '', value]));
    const subject = subjectIn(method.header) ?? context.subject;
    this.#walk(method.body, { ...context, file, given, subject, stack: [...context.stack, method] });
  }

  #own(name: string, qualifier: string, { file }: Context): Method | undefined {
    const named = this.#methods.get(name) ?? [];
    const holder = /(\w+)\W*$/.exec(qualifier)?.[1]?.toLowerCase();
    return (
      named.find(({ owner }) => owner.toLowerCase() === holder) ??
      named.find(({ source, isExtension }) => (qualifier === '' ? source === file.source : isExtension))
    );
  }

  /** Returns the offset past the statement, with any `else`. */
  #branch(open: number, end: number, context: Context): number {
    const { source } = context.file;
    const past = (start: number) =>
      /^\s*\{/.test(source.after(start))
        ? source.pastStatement(start)
        : nextMark(source, { start, end }, ';') + 1;
    const start = source.pastBracket(open);
    const holds = flagOf(this.#evaluator.value({ source, given: context.given, start: open, end: start }));
    const inner = { ...context, isSure: context.isSure && holds !== undefined };
    const middle = past(start);
    if (holds !== false) this.#walk({ start, end: middle }, inner);
    const [otherwise, next] = /^\s*else\b(\s*if\s*(?=\())?/.exec(source.after(middle)) ?? [];
    if (otherwise === undefined) return middle;
    const [from, before] = [middle + otherwise.length, this.steps.length];
    const last = next ? this.#branch(from, end, inner) : past(from);
    if (!next) this.#walk({ start: from, end: last }, inner);
    if (holds === true) this.steps.length = before;
    return last;
  }

  #walk({ start, end }: Range, context: Context): void {
    const { source, methods, classes } = context.file;
    const pattern = new RegExp(construct);
    const declarations = new Map([...methods, ...classes].map((each) => [each.start, each.end]));
    let lent: { subject: OptionsKind; until: number } | undefined;
    for (let at = start; this.steps.length < mostSteps;) {
      pattern.lastIndex = at;
      const match = pattern.exec(source.code);
      if (!match || match.index >= end) return;
      const { 0: whole, 1: written = '', 2: name = '', 3: typeArguments = '', 4: mark, index } = match;
      at = declarations.get(index) ?? index + whole.length;
      if (declarations.has(index)) continue;
      if (name === 'if' && mark === '(') {
        at = this.#branch(at - 1, end, context);
        continue;
      }
      const qualifier = written || (source.before(index).trimEnd().endsWith('.') ? '.' : '');
      const named = subjectIn(name + typeArguments);
      // `new SessionOptions { … }` and `AddOptions<SessionOptions>().…` go on to the end of their statement.
      if (named && (name.endsWith('Options') || name === 'Action')) {
        lent = { subject: named, until: nextMark(source, { start: index, end }, ';') };
        const holder =
          /(\w+)\s?=\s?new\s$/.exec(source.before(index)) ?? /^\s*(\w+)\s*=/.exec(source.after(at));
        if (holder?.[1]) this.#holders.set(holder[1], named);
      }
      const held = this.#holders.get(/^\w+/.exec(written)?.[0] ?? '');
      const subject = named ?? held ?? (lent && index < lent.until ? lent.subject : context.subject);
      const ranges =
        mark === '('
          ? argumentsAt(source, at - 1)
          : [{ start: at, end: nextMark(source, { start: at, end }, ';,') }];
      const own = this.#own(name, qualifier, context);
      if (mark !== '(' && mark !== '=') {
        // A method that is passed by its name is called with the options.
        if (own && subject) this.#enter(own, [], { ...context, subject });
        continue;
      }
      const values = ranges.map((range) => ({ ...range, source, given: context.given }));
      const { isSure } = context;
      const step = { name, qualifier, typeArguments, values, subject, isSure, place: source.placeAt(index) };
      this.steps.push({ ...step, kind: mark === '(' ? 'call' : 'set', isOwn: own !== undefined });
      if (mark === '=') continue;
      const isBranch = /^(?:Map|MapWhen|UseWhen)$/.test(name);
      const inner = { ...context, subject, isSure: isSure && !isBranch };
      if (this.#depth++ < deepest) for (const range of ranges) this.#walk(range, inner);
      this.#depth--;
      for (const method of own
        ? [own]
        : this.#handedOver(name, typeArguments + source.after(at).split(')', 1).join()))
        this.#enter(method, method === own ? values : [], inner);
      at = source.pastBracket(at - 1);
    }
  }

  /** The methods that the framework calls on a class that it is given. */
  #handedOver(call: string, mention: string): Method[] {
    const words: string[] = mention.match(/\w+/g) ?? [];
    const of = (...names: string[]) =>
      names.flatMap((name) => this.#methods.get(name) ?? []).filter(({ owner }) => words.includes(owner));
    if (call === 'UseStartup') return of('ConfigureServices', 'Configure');
    const isRegistration = /^(?:ConfigureOptions|Add(?:Singleton|Transient|Scoped))$/.test(call);
    return isRegistration ? of('Configure', 'PostConfigure').filter(({ header }) => subjectIn(header)) : [];
  }
}

import type { Place, Stated } from '../stated.ts';
import type { Value } from './built-ins.ts';
import { textOf, type Evaluator } from './evaluate.ts';
import type { Step, OptionsKind } from './trace.ts';

const frameworkCall =
  /^(?:(?:Add|Use)(?:Session|CookiePolicy|Options|Singleton|Transient|Scoped)|(?:Post)?Configure|Bind\w*|Validate\w*|Get\w*|From\w+|Parse|To\w+|Is\w+|TimeSpan|CookieBuilder|PathString|SessionOptions|CookiePolicyOptions|Create|new|nameof|typeof)$/;

/** The options of the session or of the cookie policy, once every assignment and binding has run. */
export class Options {
  readonly #steps: Step[];
  readonly #evaluator: Evaluator;
  readonly #place: Place;

  /** A default is placed at `place`. */
  constructor(steps: Step[], subject: OptionsKind, evaluator: Evaluator, place: Place) {
    const own = steps.filter((step) => step.subject === subject);
    // Options that are handed to the middleware take the place of those among the services.
    const isHanded = own.some(({ name, values }) => name.startsWith('Use') && values.length > 0);
    const made = own.findLastIndex(({ name, values }) => name.startsWith('Add') && values.length > 0);
    const isMixed = isHanded && made >= 0;
    this.#steps = isMixed ? own.map((step) => ({ ...step, isSure: false })) : own;
    this.#evaluator = evaluator;
    this.#place = place;
  }

  /** What a step makes of the option: null if it leaves it alone. */
  #effect({ kind, name, qualifier, values, isOwn }: Step, path: string): { value: Value } | null {
    const [first] = values;
    if (kind === 'set') {
      if (!first || name !== path.split(':').at(-1)) return null;
      const body = /^(?:static\s+)?(?:\w+|\([^()]*\))\s*=>\s*(?:\{\s*return\s+)?(true|false)[\s;}]*$/.exec(
        textOf(first),
      );
      return { value: body?.[1] ?? this.#evaluator.value(first) };
    }
    if (isOwn || !first) return null;
    const isBinding = name === 'Bind' || name === 'BindConfiguration';
    const isByName = /^[\w.]+$/.test(textOf(first));
    const argument = this.#evaluator.value(first);
    const section =
      typeof argument === 'object'
        ? argument?.section
        : isBinding && typeof argument === 'string'
          ? argument
          : undefined;
    const bound = section ?? (isBinding ? this.#sectionBefore(first) : undefined);
    if (bound !== undefined && (isBinding || name.endsWith('Configure'))) {
      const isOfCookie = isBinding && textOf(values.at(-1) ?? first).endsWith('.Cookie');
      const value = this.#evaluator.settings.get(
        `${bound}:${isOfCookie ? path.replace('Cookie:', '') : path}`,
      );
      return value === null ? null : { value };
    }
    // Code that is not among the files may set anything.
    const isForeign = isByName && !frameworkCall.test(name) && !/Log|Console/.test(qualifier + name);
    return isBinding || isForeign || (isByName && this.#isForeignCallback(name, textOf(first)))
      ? { value: undefined }
      : null;
  }

  #isForeignCallback(call: string, argument: string): boolean {
    return (
      /^(?:Add(?:Session|CookiePolicy)|(?:Post)?Configure)$/.test(call) && !this.#evaluator.declares(argument)
    );
  }

  /** As in `Configuration.GetSection("Session").Bind(options)`. */
  #sectionBefore(argument: Step['values'][number]): string | undefined {
    const from = Math.max(argument.start - 300, 0);
    const before = argument.source.code.slice(from, argument.start);
    const target = /[\w.]+(?:\s*\.?\w*\([^()]*\))*(?=\s*\.Bind\($)/.exec(before);
    const start = from + (target?.index ?? 0);
    const value = target && this.#evaluator.value({ ...argument, start, end: start + target[0].length });
    return typeof value === 'object' ? value?.section : undefined;
  }

  /** `path` is as in appsettings.json, such as `Cookie:SameSite`. Null where it cannot be told. */
  get<Known>(path: string, fallback: Known, read: (value: Value) => Known | undefined): Stated<Known | null> {
    return this.#steps.reduce<Stated<Known | null>>(
      (before, step) => {
        const effect = this.#effect(step, path);
        if (!effect) return before;
        const value = read(effect.value) ?? null;
        return { ...step.place, value: step.isSure || value === before.value ? value : null };
      },
      { ...this.#place, value: fallback },
    );
  }
}

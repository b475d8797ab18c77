import type { AppSettings } from './app-settings.ts';
import { called, flagOf, numberOf, spanFrom, type Value } from './built-ins.ts';

const enums = /^(?:SameSiteMode|CookieSecurePolicy)$/;

/** Gives the value of a C# expression, as far as start-up code needs. It takes its tokens from the front of the list. */
export class Parser {
  readonly #tokens: string[];
  readonly #settings: AppSettings;
  readonly #named: (owner: string | undefined, name: string) => Value;

  constructor(
    tokens: string[],
    settings: AppSettings,
    named: (owner: string | undefined, name: string) => Value,
  ) {
    this.#tokens = tokens;
    this.#settings = settings;
    this.#named = named;
  }

  #takes(token: string): boolean {
    return this.#tokens[0] === token && this.#tokens.shift() !== undefined;
  }

  expression(): Value {
    let value = this.#sum();
    if (this.#takes('??')) {
      const fallback = this.expression();
      value = value === null ? fallback : value;
    }
    if (!this.#takes('?')) return value;
    const [yes, , no] = [this.expression(), this.#takes(':'), this.expression()];
    return flagOf(value) === undefined ? undefined : flagOf(value) ? yes : no;
  }

  #sum(): Value {
    const value = this.#product();
    if (!this.#takes('+')) return value;
    const other = this.#sum();
    return typeof value === 'number' && typeof other === 'number' ? value + other : undefined;
  }

  #product(): Value {
    if (this.#takes('!')) {
      const flag = flagOf(this.#product());
      return flag === undefined ? undefined : !flag;
    }
    const value = this.#chain();
    if (!this.#takes('*')) return value;
    const [a, b] = [numberOf(value), numberOf(this.#product())];
    return a === undefined || b === undefined ? undefined : a * b;
  }

  #list(closer: string): Value[] {
    const values: Value[] = [];
    while (this.#tokens.length > 0 && !this.#takes(closer)) {
      const value = this.expression();
      values.push(this.#takes(',') || this.#tokens[0] === closer ? value : undefined);
    }
    return values;
  }

  #chain(): Value {
    let name = this.#tokens.shift() ?? '';
    if (name === 'new') {
      const type = this.#tokens[0] === '(' ? 'TimeSpan' : this.#tokens.shift();
      const values = this.#takes('(') ? this.#list(')') : [];
      return type === 'TimeSpan' ? spanFrom(values) : type === 'DirectoryInfo' ? values[0] : undefined;
    }
    let value = name === '(' ? this.#list(')')[0] : this.#word(name);
    for (;;) {
      if (this.#takes('[')) value = called('GetValue', value, this.#list(']'), this.#settings);
      else if (this.#takes('.') || this.#takes('?.')) {
        const member = this.#tokens.shift() ?? '';
        value = this.#takes('(')
          ? called(member, value, this.#list(')'), this.#settings)
          : this.#member(name, value, member);
        name = member;
      } else if (!this.#takes('!')) return value;
    }
  }

  #word(word: string): Value {
    if (word.startsWith('"')) return word.slice(1, -1);
    if (/^\d/.test(word)) return Number(word.replaceAll('_', ''));
    if (!/^\w+$/.test(word)) return undefined;
    return (
      flagOf(word) ??
      (word === 'null'
        ? null
        : (this.#named(undefined, word) ??
          (/^_?(?:config(?:uration)?|cfg)$/i.test(word) ? { section: '' } : undefined)))
    );
  }

  #member(owner: string, target: Value, name: string): Value {
    if (enums.test(owner)) return name;
    if (name === 'Configuration') return { section: '' };
    if (typeof target !== 'object' || target === null)
      return /^\w+$/.test(name) ? this.#named(owner, name) : undefined;
    // A class that a section was bound to may have defaults of its own.
    return this.#settings.get(name === 'Value' ? target.section : `${target.section}:${name}`) ?? undefined;
  }
}

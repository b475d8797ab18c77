import type { Config, PasswordHolder, SqlConnection } from '../facts.ts';
import type { Stated } from '../stated.ts';
import type { Setting } from './scopes.ts';
import type { Element } from './xml.ts';

const pair = /(?:^|;)\s*([^=;]+)=\s*("(?:[^"]|"")*"|'(?:[^']|'')*'|[^;]*)/g;
/** What a deployment tool or a configuration builder fills in. */
const placeholder = /^(?:[$#]?\{.*\}|\$\(.*\)|__.*__|%.*%)$/;

export function sqlConnectionOf(text: string): SqlConnection {
  const pairs = Array.from(text.matchAll(pair), ([, key = '', value = '']) => ({
    key: key.trim().toLowerCase(),
    value: value
      .trim()
      .replace(/^(["'])(.*)\1$/s, '$2')
      .toLowerCase(),
  }));
  const valueOf = (...synonyms: string[]) => pairs.findLast(({ key }) => synonyms.includes(key))?.value ?? '';
  // Integrated security wins over a login that is also given.
  const isIntegrated = ['true', 'yes', 'sspi'].includes(valueOf('integrated security', 'trusted_connection'));
  return {
    login: isIntegrated ? 'integrated' : valueOf('user id', 'uid', 'user') === 'sa' ? 'sa' : 'other',
    namesDatabase:
      valueOf('initial catalog', 'database') +
        valueOf('attachdbfilename', 'initial file name', 'extended properties') !==
      '',
  };
}

/** `tcpip=host:port`. */
export function stateServerOf(text: string): NonNullable<Config['stateServer']>['value'] {
  const [, host = '', port] = /^(?:tcpip\s*=\s*)?(.*?)(?::\s*(\d+))?$/is.exec(text) ?? [];
  const isLoopback = /^(?:loopback|localhost|127(?:\.\d+){3}|\[?::1\]?)$/i.test(host);
  return { isRemote: !isLoopback && !placeholder.test(text), hasDefaultPort: Number(port) === 42424 };
}

const isClear = (password: string) => password !== '' && !placeholder.test(password);

/** SQL Server parts its options with semicolons, and Redis with commas. */
const holdsPassword = (text: string) =>
  [...text.matchAll(/(?:^|[;,])\s*(?:password|pwd)\s*=\s*("[^"]*"|'[^']*'|[^;]*)/gi)].some(([, value = '']) =>
    isClear(value.replace(/^,\s*\w+=.*|^(["'])\1$/s, '').trim()),
  );

export type Held = Stated<string> & { holder: PasswordHolder };

/** Follows settings that may name an entry of `<connectionStrings>` or `<appSettings>`. */
export class Connections {
  readonly #strings: Setting;
  readonly #settings: Setting;

  constructor(strings: Setting, settings: Setting) {
    this.#strings = strings;
    this.#settings = settings;
  }

  resolve(written: Stated<string>, holder: PasswordHolder): Held {
    const name = written.value.toLowerCase();
    const entry = this.#strings.collection('name').get(name)?.attributes.get('connectionstring');
    if (entry) return { ...entry, holder: 'connectionStrings' };
    const setting =
      holder === 'provider' ? this.#settings.collection('key').get(name)?.attributes.get('value') : undefined;
    return setting ? { ...setting, holder: 'appSettings' } : { ...written, holder };
  }

  ofProvider({ attributes }: Element): Held[] {
    return ['connectionstring', 'connectionstringname']
      .flatMap((name) => attributes.get(name) ?? [])
      .map((written) => this.resolve(written, 'provider'));
  }

  /** Project templates leave an unused provider that names the application's own database, which is no session store. */
  passwords(strings: Held[], providers: Element[], inUse: Element | undefined): Stated<PasswordHolder>[] {
    const keys = providers
      .flatMap(({ attributes }) => attributes.get('accesskey') ?? [])
      .map((key) => this.resolve(key, 'provider'))
      // With <appSettings> encrypted, a key that reads like a name is taken to name an entry there.
      .filter(
        ({ value }) =>
          isClear(value) && !(this.#settings.isUnread && /^[a-z_.:]*(?:key|password|secret)$/i.test(value)),
      );
    const all = [
      ...strings,
      ...providers.flatMap((provider) =>
        this.ofProvider(provider).filter(({ holder }) => provider === inUse || holder === 'provider'),
      ),
    ];
    return [...all.filter(({ value }) => holdsPassword(value)), ...keys].map(({ file, line, holder }) => ({
      file,
      line,
      value: holder,
    }));
  }
}

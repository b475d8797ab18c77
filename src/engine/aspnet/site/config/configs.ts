import type { Access, Config, Cookieless, Mode, Section } from '../facts.ts';
import { sameSites, type Stated } from '../stated.ts';
import { Connections, sqlConnectionOf, stateServerOf } from './connections.ts';
import type { Configuration } from './scopes.ts';
import { valueOf } from './xml.ts';

const modes: Mode[] = ['Off', 'InProc', 'StateServer', 'SQLServer', 'Custom'];
const cookieModes: Cookieless[] = ['UseCookies', 'UseUri', 'UseDeviceProfile', 'AutoDetect'];
const sections = ['sessionState', 'httpCookies', 'pages', 'modules'] as const;

type Written = Stated<string | undefined>;

export const oneOf = <Name extends string>(names: Name[], text: string | undefined) =>
  names.find((name) => name.toLowerCase() === text?.toLowerCase());
const read = <Text, Value>(
  { file, line, value }: Stated<Text>,
  parse: (text: Text) => Value,
): Stated<Value> => ({ file, line, value: parse(value) });
const flag = (written: Written, fallback: boolean) =>
  read(written, (text) => (text ? text.toLowerCase() === 'true' : fallback));
const isSet = (written: Written) => read(written, Boolean);

export const accessNamed = (text: string | undefined): Access | undefined =>
  oneOf<Access>(['True', 'ReadOnly', 'False'], text);
export const modeNamed = (text: string | undefined): Mode => oneOf(modes, text) ?? 'InProc';

function configAt(configuration: Configuration, path: string): Config {
  const at = (name: Parameters<Configuration['at']>[1]) => configuration.at(path, name);
  const [session, cookies, strings] = [at('sessionState'), at('httpCookies'), at('connectionStrings')];
  const connections = new Connections(strings, at('appSettings'));
  const mode = read(session.get('mode'), modeNamed);
  const hasResolver = isSet(session.get('partitionResolverType'));
  const [sqlString, stateString] = [session.get('sqlConnectionString'), session.get('stateConnectionString')];
  const providers = session.collection('name', 'providers');
  const provider = providers.get(session.get('customProvider').value?.toLowerCase() ?? '');

  const own = sqlString.value ? [connections.resolve(read(sqlString, String), 'sessionState')] : [];
  const ofProvider = provider ? connections.ofProvider(provider) : [];
  const byDefault = { ...sqlString, value: hasResolver.value ? '' : 'Integrated Security=SSPI' };
  const isSqlProvider =
    mode.value === 'Custom' &&
    /(?<!My|Postgre|Npg)Sql|DefaultSessionState/i.test(valueOf(provider, 'type') ?? '');
  const sql = mode.value === 'SQLServer' ? (own[0] ?? byDefault) : isSqlProvider ? ofProvider[0] : undefined;
  const unread: Section[] = sections.filter((name) => at(name).isUnread);
  const isBareName = ({ value }: Stated<string>) => !/[=:,]/.test(value);
  if (strings.isUnread && [...own, ...ofProvider].some(isBareName)) unread.push('connectionStrings');

  const hasStateServer = mode.value === 'StateServer' && (Boolean(stateString.value) || !hasResolver.value);
  return {
    isRoot: path === configuration.scopes[0]?.path,
    unread,
    mode,
    timeout: read(session.get('timeout'), (text) => Number(/^\d{1,9}$/.exec(text ?? '')?.[0] ?? 20)),
    cookieless: read(
      session.get('cookieless'),
      (text) => oneOf(cookieModes, text?.replace(/^true$/i, 'UseUri')) ?? 'UseCookies',
    ),
    regeneratesId: flag(session.get('regenerateExpiredSessionId'), true),
    usesHostingIdentity: flag(session.get('useHostingIdentity'), true),
    allowsCustomDatabase: flag(session.get('allowCustomSqlDatabase'), false),
    hasIdManager: isSet(session.get('sessionIDManagerType')),
    hasResolver,
    hasSqlString: isSet(sqlString),
    hasStateString: isSet(stateString),
    hasProvider: read(session.get('customProvider'), () => provider !== undefined),
    sql: sql?.value.includes('=') ? read(sql, sqlConnectionOf) : null,
    stateServer: hasStateServer
      ? read(stateString, (text) => stateServerOf(text?.length ? text : 'loopback:42424'))
      : null,
    passwords: connections.passwords(
      own,
      [...providers.values()],
      mode.value === 'Custom' ? provider : undefined,
    ),
    httpOnly: flag(cookies.get('httpOnlyCookies'), false),
    requiresSsl: flag(cookies.get('requireSSL'), false),
    sameSite: read(session.get('cookieSameSite'), (text) => oneOf([...sameSites], text) ?? 'Lax'),
    runsAllModules: flag(at('modules').get('runAllManagedModulesForAllRequests'), false),
    defaultAccess: read(at('pages').get('enableSessionState'), (text) => accessNamed(text) ?? 'True'),
  };
}

/** The root's configuration, and that of each path that changes it, with the file that speaks of that path. */
export function configsOf(configuration: Configuration): { file: string; config: Config }[] {
  const hasRoot = configuration.scopes[0]?.path === '';
  const changing = hasRoot
    ? (['sessionState', 'httpCookies', 'modules'] as const)
    : (['sessionState'] as const);
  const scopes = configuration.scopes.filter(
    (scope) => scope.path === '' || changing.some((name) => configuration.layersIn(scope, name).length > 0),
  );
  const files = new Map(scopes.map(({ path, file }) => [path, file]));
  return Array.from(files, ([path, file]) => ({ file, config: configAt(configuration, path) }));
}

import type { FoundConnection } from '../../case/application.ts';
import { defineMessages } from '../../model/message.ts';
import { defineRefusal } from '../../model/refusal.ts';
import { plain } from '../../model/tagged.ts';
import { readJsonDocument, type Input } from '../../read/index.ts';
import { fromAdoString } from '../../read/live/address/ado.ts';
import { fromStackExchangeString } from '../../read/live/address/stack-exchange.ts';
import { tlsModeIn } from '../../read/live/address/tls.ts';
import { propertiesOf } from '../load/json.ts';

const say = defineMessages('connections', {
  file: { en: 'From {file}', ja: '{file} の設定' },
  variable: { en: 'From the environment variable {name}', ja: '環境変数 {name} の設定' },
});

const parametersElsewhere = defineRefusal('parameters-elsewhere', {
  cause: {
    en: 'ParametersPath is set, so Pleasanter reads its parameters from another folder.',
    ja: 'ParametersPath が設定されているため、プリザンターは別のフォルダのパラメータを読み込みます。',
  },
  wayOut: { en: 'Use the folder that it names.', ja: 'ParametersPath が示すフォルダを指定してください。' },
});

type Environment = Partial<Record<string, string>>;

const textOf = (value: unknown): string => (typeof value === 'string' ? value : '');

/** Windows ignores the case of a variable's name, but a worker thread's copy of them does not. */
function variable(environment: Environment, name: string): string | undefined {
  if (process.platform !== 'win32') return environment[name];
  return Object.entries(environment).find(([each]) => each.toLowerCase() === name.toLowerCase())?.[1];
}

/**
 * The connections that Pleasanter would make with these files, in this environment. As in its `Initializer`, a
 * variable counts only where the file's value is empty. The logins that may change the schema are never used.
 */
export async function connectionsIn(files: Input[], environment: Environment): Promise<FoundConnection[]> {
  const fileNamed = (name: string) => files.find((file) => file.name.toLowerCase() === `${name}.json`);
  const [service = {}, rds = {}, kvs = {}, session = {}, env = {}] = await Promise.all(
    ['service', 'rds', 'kvs', 'session', 'env'].map(async (name) => {
      const file = fileNamed(name);
      return propertiesOf(file && (await readJsonDocument(file)));
    }),
  );
  const [elsewhere, here] = [textOf(env.parameterspath), fileNamed('env')?.path ?? ''].map((path) =>
    path
      .replace(/[\\/]+/g, '/')
      .replace(/\/(env\.json)?$/i, '')
      .toLowerCase(),
  );
  if (elsewhere && elsewhere !== here) throw parametersElsewhere().inFile('Env.json');

  const [name, environmentName] = [
    textOf(service.name) || 'Implem.Pleasanter',
    textOf(service.environmentname),
  ];
  const dbms = textOf(rds.dbms) || 'PostgreSQL';
  function settle(file: string, value: unknown, variables: string[]) {
    if (textOf(value)) return { text: textOf(value), origin: say.file({ file: plain(file) }) };
    const set = variables.find((each) => variable(environment, each));
    return set && { text: variable(environment, set) ?? '', origin: say.variable({ name: plain(set) }) };
  }
  const database =
    fileNamed('rds') &&
    settle('Rds.json', rds.userconnectionstring, [
      `${environmentName}_UserConnectionString`,
      `${environmentName}_Rds_ConnectionString`,
      `${name}_Rds_${dbms}_UserConnectionString`,
      `${name}_Rds_${dbms}_ConnectionString`,
      `${name}_Rds_UserConnectionString`,
      `${name}_Rds_ConnectionString`,
    ]);
  const redis =
    fileNamed('kvs') &&
    settle(
      'Kvs.json',
      kvs.connectionstringforsession,
      [environmentName, name].map((prefix) => `${prefix}_Kvs_ConnectionStringForSession`),
    );

  const found: FoundConnection[] = [];
  if (database) {
    const fields = fromAdoString(
      database.text.replaceAll('#ServiceName#', () => name),
      dbms,
    );
    // The site may do without TLS on its own network, which says nothing of the way from this computer.
    if (tlsModeIn(fields.tls) === 'off') fields.tls = undefined;
    found.push({ fields, origin: database.origin, inUse: true });
  }
  if (redis) {
    const inUse = /^(true|1)$/i.test(String(session.usekeyvaluestore));
    found.push({ fields: fromStackExchangeString(redis.text), origin: redis.origin, inUse });
  }
  return found;
}

export const storeKinds = ['postgres', 'mysql', 'mssql', 'redis'] as const;
export type StoreKind = (typeof storeKinds)[number];

export const storeNames: Record<StoreKind, string> = {
  postgres: 'PostgreSQL',
  mysql: 'MySQL',
  mssql: 'SQL Server',
  redis: 'Redis',
};

export const passwordNames = ['password', 'sentinelPassword', 'sshPassword'] as const;
export type PasswordName = (typeof passwordNames)[number];

/** What may follow the `?` of a URL. */
export const optionNames = [
  'schema',
  'instance',
  'days',
  'tls',
  'ca',
  'sentinel',
  'sentinelUser',
  'ssh',
  'sshKey',
  'sshHostKey',
  'timeout',
  'user',
  ...passwordNames,
] as const;

export const fieldNames = ['hosts', 'database', ...optionNames] as const;
export type FieldName = (typeof fieldNames)[number];

/** A connection as unchecked text: what a URL, a connection string and the window's form have in common. */
export type Fields = { kind: StoreKind } & Partial<Record<FieldName, string>>;

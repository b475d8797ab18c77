import type { Dbms } from '../../model/records.ts';
import type { Script } from '../../model/remedy.ts';

type Form = Pick<Script, 'extension' | 'comment'>;

export const sqlForm: Form = { extension: 'sql', comment: (text) => `-- ${text}` };

/** redis-cli has no comments. */
export const redisForm: Form = {
  extension: 'redis',
  comment: (text) => `ECHO "${text.replace(/["\\]/g, '\\$&')}"`,
};

/** How each DBMS's own client runs a script, and how the script begins. */
export const clients: Record<Dbms, { command: string; setup: string; begin: string }> = {
  PostgreSQL: {
    command: 'psql -U postgres -d DATABASE -v ON_ERROR_STOP=1 -f FILE',
    setup: "SET client_encoding = 'UTF8';",
    begin: 'BEGIN;',
  },
  MySQL: {
    command: 'mysql -u root -p -D DATABASE -vv < FILE',
    setup: 'SET NAMES utf8mb4;',
    begin: 'START TRANSACTION;',
  },
  SQLServer: {
    command: 'sqlcmd -S SERVER -E -C -d DATABASE -b -f 65001 -i FILE',
    setup: 'SET XACT_ABORT ON;',
    begin: 'BEGIN TRANSACTION;',
  },
};

/** As redis-cli reads an argument: any byte may be spelt `\xHH`. */
export const quoted = (text: string): string =>
  `"${text.replace(/[^\w@/=.:-]+/gu, (run) => Buffer.from(run).toString('hex').replace(/../g, '\\x$&'))}"`;

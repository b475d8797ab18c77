import type { Format } from '../format.ts';
import { chatter } from '../sql/script.ts';
import { PostgresScript } from './script.ts';

const openings = [
  '-- PostgreSQL database (?:cluster )?dump',
  // The statements of a dump whose heading was left off.
  'SET (?:statement_timeout|client_encoding) = ',
  String.raw`COPY [^\n]* FROM stdin;`,
];

export const pgDumpPlain: Format = {
  name: 'pg_dump-plain',
  kind: 'text',
  signature: new RegExp(String.raw`^(?:(?:--|${chatter})[^\n]*\n|\r?\n)*(?:${openings.join('|')})`),
  *read(window, context) {
    context.sink.describe({ dbms: 'PostgreSQL' });
    yield* new PostgresScript(context).readFile(window);
  },
};

import { dialects, literal } from '../../case/scripts/dialects.ts';

export const usualDatabase = 'Implem.Pleasanter';

/** Pleasanter's schema is named as its database is, or is `public` in older installations. */
export const findPostgresSchema = `SELECT set_config('search_path', quote_ident(table_schema), false) AS pleasanter_schema
FROM (SELECT table_schema FROM information_schema.columns WHERE table_name = 'Sessions' AND column_name = 'SessionGuid'
  ORDER BY table_schema = current_database() DESC, table_schema = current_schema() DESC, 1 LIMIT 1) AS found;`;

export const usePostgresSchema = (schema: string): string =>
  `SELECT set_config('search_path', quote_ident(${literal(dialects.PostgreSQL, schema)}), false) AS pleasanter_schema;`;

import type { CaseBuilder } from '../../case/load/builder.ts';
import type { Collector } from '../../model/application.ts';
import { siteDocuments } from '../site/documents.ts';
import { sessionKeys } from './redis.ts';
import { SessionWriter } from './session-writer.ts';
import { applicationsTable, coreCacheTable, sessionsTable } from './tables.ts';

const session = { kind: 'session', aliasPrefix: 'session-' };
const coreSession = { ...session, kind: 'core-session' };

export function collect(builder: CaseBuilder): Collector {
  const writer = new SessionWriter(builder);
  const redis = sessionKeys(writer);
  return {
    tables: [sessionsTable(writer), applicationsTable(builder), coreCacheTable(writer)],
    redis,
    documents: siteDocuments(builder),
    found: () => writer.count > 0,
    finish() {
      redis.finish();
      builder.finish({
        owner: (_, id) => (writer.coreOwners.has(id) ? coreSession : session),
        userOf: () => null,
        // Programs build names from ids and addresses, so a name does not leave either.
        key: (_, id) => ({
          kind: writer.keyKinds.get(id) ?? 'primitive-item',
          aliasPrefix: 'item-',
          siteId: null,
          details: null,
        }),
        page: (name) => ({ aliasPrefix: name === '' ? undefined : 'app-', siteId: null }),
      });
    },
  };
}

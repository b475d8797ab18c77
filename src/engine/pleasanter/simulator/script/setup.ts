import type { Store } from '../../../model/entry.ts';
import { defineMessages, just } from '../../../model/message.ts';
import { plain } from '../../../model/tagged.ts';
import { definitions } from '../../settings/definitions.ts';
import type { PleasanterStudy } from '../../study.ts';
import { isoIn, parseInstant, zoneOf } from '../../../case/zone.ts';
import { choice, flag, optional, text, toggle, whole, type Values } from '../../../model/script-fields.ts';

const say = defineMessages('script.setup', {
  retention: { en: 'RetentionPeriod (minutes)', ja: 'RetentionPeriod（分）' },
  start: { en: 'Start time', ja: '開始時刻' },
  zone: { en: 'Time zone', ja: 'タイムゾーン' },
  tokenCheck: { en: 'TokenCheck', ja: 'TokenCheck' },
  mimeTypeCheck: { en: 'MimeTypeCheckOnApi', ja: 'MimeTypeCheckOnApi' },
});

const { 'Session.UseKeyValueStore': backend, 'Rds.Dbms': dbms, zone, pleasanter, capturedAt } = definitions;
const reads = (definition: { read(raw: unknown): unknown }) => (typed: string) =>
  definition.read(typed) !== undefined;

export const setupFields = {
  backend: optional(choice(backend.label, { rdb: backend.display(false), redis: backend.display(true) })),
  dbms: optional(
    choice(dbms.label, {
      postgresql: just(plain('PostgreSQL')),
      mysql: just(plain('MySQL')),
      sqlserver: just(plain('SQL Server')),
    }),
  ),
  pleasanter: optional(text(pleasanter.label, pleasanter.example, reads(pleasanter))),
  retentionMinutes: optional(whole(say.retention(), 1440, -1e7, 1e7)),
  start: optional(text(say.start(), '2026-10-05T09:00:00', reads(capturedAt))),
  zone: optional(text(say.zone(), zone.example, reads(zone))),
  applicationZone: optional(text(definitions.applicationZone.label, 'UTC', reads(zone))),
  locks: optional(toggle(definitions['General.BlockSiteTaskWhileRunning'].label, false), true),
  tokenCheck: flag(say.tokenCheck()),
  mimeTypeCheck: flag(say.mimeTypeCheck()),
};

/** With no case there is no capture time, and today's would make every run differ. */
const emptyStart = '2026-10-05 09:00';

/** The case under the script's settings. Its capture time is the script's start. */
export function studyFor(
  setup: Values<typeof setupFields>,
  study: PleasanterStudy,
  override: Store | undefined,
): PleasanterStudy {
  const named = zone.read(setup.zone);
  const databaseZone = zoneOf(named ?? study.settings.zone.value);
  const captured = study.settings.capturedAt;
  const start = parseInstant(
    setup.start ?? (captured.origin === 'default' ? emptyStart : captured.value),
    databaseZone,
  );
  return study.supposing({
    'Session.UseKeyValueStore': (override ?? setup.backend ?? study.backend) === 'redis',
    'Rds.Dbms': dbms.read(setup.dbms),
    'Session.RetentionPeriod': setup.retentionMinutes,
    pleasanter: pleasanter.read(setup.pleasanter),
    zone: named,
    applicationZone: zone.read(setup.applicationZone) ?? named,
    'Service.TimeZoneDefault': named,
    capturedAt: isoIn(start ?? 0, databaseZone),
  });
}

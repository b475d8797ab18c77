import { common } from '../../../../resources/texts/common.ts';
import { items } from '../../../../resources/texts/items.ts';
import type { Result } from '../../../engine/api/protocol.ts';
import { timeText } from '../../../engine/report/outline/wording.ts';
import type { Ask } from '../engine.ts';
import { t } from '../language.ts';
import type { CommonOptions } from '../options.ts';
import { listing } from '../terminal/show.ts';

type Session = Result<'sessions', 'text'>['sessions'][number];

const compressed = {
  en: 'Compressed from {uncompressedSize, number}',
  ja: '圧縮（展開後 {uncompressedSize, number}）',
};
const damagedItem = { en: 'Damaged item', ja: '破損した項目あり' };

const stateOf = (session: Session): string =>
  [
    session.staleLock ? items.stale : session.locked && items.locked,
    session.expired && items.expired,
    session.uninitialized && items.placeholder,
    session.compressed && compressed,
    session.damage ?? (session.damagedItems > 0 && damagedItem),
  ]
    .flatMap((state) => (state ? t(state, session) : []))
    .join(', ');

const sessionTable = (sessions: Session[]) =>
  t.table(sessions, [
    [common.session, 'owner'],
    [common.application, 'application'],
    [common.items, 'items', 'number'],
    [common.bytes, 'blobSize', 'number'],
    [common.expiresUtc, ({ expiresUtc }) => timeText(expiresUtc)],
    [common.state, stateOf],
  ]);

/** For `entries --sessions`. */
export async function listSessions(
  ask: Ask,
  { json, reveal, owner }: CommonOptions & { owner?: string | undefined },
): Promise<void> {
  const inJson = ({ hashes, ...session }: Session) => ({
    ...session,
    hashes: reveal ? { x86: Number(hashes.x86), x64: Number(hashes.x64) } : null,
  });
  const list = listing(sessionTable, json && inJson);
  for (let after: number | null = 0; after !== null;) {
    const page: Result<'sessions', 'text'> = await ask('sessions', { after, owner });
    await list(page.sessions);
    after = page.next;
  }
}

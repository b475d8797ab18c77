import type { Result } from '../../../engine/api/protocol.ts';
import type { Ask } from '../engine.ts';
import { count, say } from '../language.ts';
import type { CommonOptions } from '../options.ts';
import { table } from '../terminal/layout.ts';
import { print } from '../terminal/output.ts';
import { jsonLine } from '../terminal/text.ts';

type Session = Result<'sessions', 'text'>['sessions'][number];

const stateOf = (session: Session): string =>
  [
    session.staleLock
      ? say({ en: 'stale lock', ja: '古いロック' })
      : session.locked && say({ en: 'locked', ja: 'ロック中' }),
    session.expired && say({ en: 'expired', ja: '期限切れ' }),
    session.uninitialized && say({ en: 'placeholder', ja: '未初期化' }),
    session.compressed &&
      say({
        en: `compressed from ${count(session.uncompressedSize)}`,
        ja: `圧縮（展開後 ${count(session.uncompressedSize)}）`,
      }),
    session.damage ?? (session.damagedItems > 0 && say({ en: 'damaged item', ja: '破損した項目あり' })),
  ]
    .filter(Boolean)
    .join(', ');

export async function printSessions(
  ask: Ask,
  { json, reveal, owner }: CommonOptions & { owner?: string },
): Promise<void> {
  const draw = table(
    [
      { title: say({ en: 'Session', ja: 'セッション' }) },
      { title: say({ en: 'Application', ja: 'アプリケーション' }) },
      { title: say({ en: 'Items', ja: '項目数' }), right: true },
      { title: say({ en: 'Bytes', ja: 'バイト' }), right: true },
      { title: say({ en: 'Expires (UTC)', ja: '有効期限（UTC）' }), style: 'dim' },
      { title: say({ en: 'State', ja: '状態' }) },
    ],
    '',
  );
  const row = (session: Session) => [
    session.owner,
    session.application || '-',
    count(session.items),
    count(session.blobSize),
    session.expiresUtc?.slice(0, 19).replace('T', ' ') ?? '-',
    stateOf(session),
  ];
  const line = ({ hashes, ...session }: Session) =>
    jsonLine({ ...session, hashes: reveal ? { x86: Number(hashes.x86), x64: Number(hashes.x64) } : null });
  for (let after: number | null = 0; after !== null;) {
    const page: Result<'sessions', 'text'> = await ask('sessions', { after, owner });
    await print(json ? page.sessions.map(line) : draw(page.sessions.map(row)));
    after = page.next;
  }
}

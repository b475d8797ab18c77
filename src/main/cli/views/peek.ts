import type { Result } from '../../../engine/api/protocol.ts';
import { count, say } from '../language.ts';
import { fields, table } from '../terminal/layout.ts';

export function peekView(peek: Result<'peek', 'text'>): string[] {
  const facts = fields(
    [
      [say({ en: 'Format', ja: '形式' }), peek.format],
      [say({ en: 'Compression', ja: '圧縮' }), peek.compression],
      [say({ en: 'Server', ja: 'サーバ' }), peek.serverVersion],
      [say({ en: 'Redis keys', ja: 'Redis のキー数' }), peek.redisKeys > 0 ? count(peek.redisKeys) : null],
    ],
    '',
  );
  const tables = table(
    [
      { title: say({ en: 'Rows', ja: '行数' }), right: true },
      { title: say({ en: 'Table', ja: 'テーブル' }) },
      { style: 'dim' },
    ],
    '',
  )(peek.tables.map(({ name, schema, rows }) => [count(rows), name, schema ?? '']));
  return tables.length > 0 ? [...facts, '', ...tables] : facts;
}

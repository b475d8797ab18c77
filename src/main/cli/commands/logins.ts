import { logins } from '../../../../resources/texts/logins.ts';
import type { Result } from '../../../engine/api/protocol.ts';
import { loginTable } from '../../../engine/report/outline/logins.ts';
import { defineCommand } from '../command.ts';
import { withCase } from '../engine.ts';
import { t } from '../language.ts';
import { inputsArgument, userOption, type CommonOptions } from '../options.ts';
import { remark } from '../terminal/output.ts';
import { listing } from '../terminal/show.ts';

type Login = Result<'logins', 'text'>['rows'][number];

const inJson = (row: Login) => ({ ...row, person: undefined, basisLabel: undefined });

function listLogins(inputs: string[], options: CommonOptions & { user?: string }): Promise<void> {
  return withCase(inputs, options, async (ask) => {
    const list = listing<Login>((rows) => loginTable(rows, t), options.json && inJson);
    const { user } = options;
    const { rows, total, people, limits } = await ask('logins', { user });
    await list(rows);
    for (let offset = rows.length; offset < total; offset += rows.length)
      await list((await ask('logins', { user, offset })).rows);
    for (const limit of limits) remark(limit);
    if (!options.json) remark(t(logins.total, { total, people }));
  });
}

export const addLogins = defineCommand(
  'logins',
  { en: 'list who is logged in', ja: 'ログイン中のユーザを一覧表示します' },
  [inputsArgument(), userOption()],
  listLogins,
);

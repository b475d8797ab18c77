import type { Command } from 'commander';
import type { Result } from '../../../engine/api/protocol.ts';
import { withCase } from '../engine.ts';
import { count, counted, say } from '../language.ts';
import { inputsHelp, type CommonOptions } from '../options.ts';
import { print, remark } from '../terminal/output.ts';
import { jsonLine } from '../terminal/text.ts';

export type WordedLogin = Result<'logins', 'text'>['rows'][number];

const inJson = (row: WordedLogin) => jsonLine({ ...row, person: undefined, basisLabel: undefined });

function listLogins(inputs: string[], options: CommonOptions & { user?: string }): Promise<void> {
  return withCase(inputs, options, async (ask) => {
    const draw = options.json
      ? (rows: WordedLogin[]) => rows.map(inJson)
      : (await import('../views/logins.ts')).loginsView();
    const { user } = options;
    const { rows, total, people, limits } = await ask('logins', { user });
    await print(draw(rows));
    for (let offset = rows.length; offset < total; offset += rows.length)
      await print(draw((await ask('logins', { user, offset })).rows));
    for (const limit of limits) remark(limit);
    if (options.json) return;
    remark(
      say({
        en: `${counted(total, 'live login', 'live logins')} of ${counted(people, 'person', 'people')}`,
        ja: `有効なログイン ${count(total)} 件（${count(people)} 人）`,
      }),
    );
  });
}

export function addLogins(program: Command): void {
  const command = program
    .command('logins')
    .description(say({ en: 'list who is logged in', ja: 'ログイン中のユーザを一覧表示します' }))
    .argument('<input...>', inputsHelp)
    .option(
      '--user <user>',
      say({ en: "a user's id, login, name or alias", ja: 'ユーザの ID、ログイン ID、氏名、別名' }),
    )
    .action((inputs: string[]): Promise<void> => listLogins(inputs, command.optsWithGlobals()));
}

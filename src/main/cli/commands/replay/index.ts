import { basename } from 'node:path';
import type { Store } from '../../../../engine/api/protocol.ts';
import { paragraph } from '../../../../engine/report/outline/blocks.ts';
import { argument, defineCommand, option, repeated } from '../../command.ts';
import { withCase, withEngine, type Ask } from '../../engine.ts';
import { count, say, t } from '../../language.ts';
import { inputsArgument, openRequest, revealOption, type CommonOptions } from '../../options.ts';
import { Refused } from '../../refusal.ts';
import { print, remark } from '../../terminal/output.ts';
import { showBelow } from '../../terminal/show.ts';
import { printRunJson } from './json.ts';
import { printRun } from './steps.ts';

interface ReplayOptions extends CommonOptions {
  backend?: Store;
  explain?: boolean;
  all?: boolean;
  readOnly?: string[];
  flatten?: string[];
}

/** The options take the place of the script's own `whatIf`. */
function scriptIn(text: string, { readOnly = [], flatten = [] }: ReplayOptions): object {
  const script = Object(JSON.parse(text)) as object;
  if (readOnly.length + flatten.length === 0) return script;
  return {
    ...script,
    whatIf: { access: Object.fromEntries(readOnly.map((page) => [page, 'ReadOnly'])), flatten },
  };
}

const scriptLabel = (index: number) =>
  say({ en: `script ${count(index + 1)}`, ja: `${count(index + 1)} 番目のスクリプト` });

/** The engine sees one script at a time, and knows neither its file nor its place in it. */
function located(error: unknown, file: string, index: number | undefined): unknown {
  if (!(error instanceof Refused) || error.problem.code !== 'bad-script') return error;
  const place = t.list(
    [index === undefined ? '' : scriptLabel(index), error.problem.place ?? ''].filter(Boolean),
  );
  return new Refused({ ...error.problem, file: basename(file), place });
}

async function replayWith(ask: Ask, file: string, fromCase: boolean, options: ReplayOptions): Promise<void> {
  const { settings, database } = openRequest([], options);
  const replay = await ask('openReplay', { input: file, fromCase, settings, database });
  const { json, backend, explain = false, all = false } = options;
  if (replay.kind === 'log') {
    if (backend === 'rdb')
      remark(
        say({
          en: 'A log is replayed on Redis; --backend is for scripts.',
          ja: 'ログは Redis として再生します。--backend はスクリプト用です。',
        }),
      );
    return (json ? printRunJson : printRun)(ask, replay.run, { explain, isLog: true, notableOnly: !all });
  }

  const { scripts, many } = replay;
  async function simulate(text: string, index: number) {
    const script = scriptIn(text, options);
    const run = (whatIf: boolean) =>
      ask('simulate', { script, fromCase, settings, backend, whatIf }).catch((error: unknown) => {
        throw located(error, file, many ? index : undefined);
      });
    return { ...(await run(false)), changed: 'whatIf' in script ? await run(true) : undefined };
  }
  // Only the latest runs are kept, so all are tried first, and each is run again to be printed.
  if (many) for (const [index, text] of scripts.entries()) await simulate(text, index);
  const showing = { explain, isLog: false, notableOnly: false };
  if (many && json) await print(['[']);
  for (const [index, text] of scripts.entries()) {
    const run = await simulate(text, index);
    if (many && !json) await showBelow(paragraph(scriptLabel(index), 'info'));
    await (json
      ? printRunJson(ask, run, showing, index < scripts.length - 1 ? ',' : '')
      : printRun(ask, run, showing));
  }
  if (many && json) await print([']']);
}

function replay(file: string, inputs: string[], options: ReplayOptions): Promise<void> {
  const work = (ask: Ask) => replayWith(ask, file, inputs.length > 0, options);
  return inputs.length > 0 ? withCase(inputs, options, work) : withEngine(options, work);
}

export const addReplay = defineCommand(
  'replay',
  {
    en: "run a script, a MONITOR log or an AOF, from the inputs' state or from empty",
    ja: 'スクリプト、MONITOR のログ、AOF を、入力の状態または空の状態から再生します',
  },
  [
    argument(
      '<script>',
      'a JSON script, a MONITOR log, or an AOF: a file, a manifest or its folder',
      'JSON のスクリプト、MONITOR のログ、AOF（ファイル、マニフェスト、またはそのフォルダ）',
    ),
    inputsArgument('[input...]'),
    option(
      '--backend <rdb|redis>',
      'run scripts on this back end',
      'スクリプトをこの保存先で実行します',
    ).choices(['rdb', 'redis']),
    option(
      '--explain',
      "show each step's commands, and the rows and fields considered",
      '各ステップのコマンドと、対象になった行やフィールドを表示します',
    ),
    option(
      '--all',
      "show a log's every step, not only the notable ones",
      'ログのステップを省略せず、すべて表示します',
    ),
    option(
      '--read-only <page>',
      'compare an ASP.NET script with this page as ReadOnly; may be repeated',
      'ASP.NET のスクリプトで、このページを ReadOnly にした場合と比較します（複数可）',
    ).argParser(repeated),
    option(
      '--flatten <item>',
      'compare it with this item stored as primitives; may be repeated',
      'この項目を基本型に平坦化した場合と比較します（複数可）',
    ).argParser(repeated),
    revealOption(),
  ],
  replay,
);

import { defineRefusal } from '../model/refusal.ts';
import type { OpenRequest } from './case-calls.ts';
import type { Desk } from './desk.ts';

const inputsGone = defineRefusal('cannot-add', {
  cause: {
    en: 'The open case came from a saved case or from standard input, so its files cannot be read again.',
    ja: '開いているケースは保存済みのケースか標準入力から読み込んだため、元のファイルを読み直せません。',
  },
  wayOut: {
    en: 'Open the original files together with the new ones.',
    ja: '元のファイルと追加するファイルを、まとめて開いてください。',
  },
});

/** A case's entries never change, so adding to one makes another from both sets of inputs. */
export function withOpenInputs(desk: Desk, added: OpenRequest): OpenRequest {
  const { file, given } = desk.case;
  const { origin } = desk;
  if (!origin || !file.temporary || origin.inputs.includes('-')) throw inputsGone();
  const databases = [origin.database, added.database].filter((name) => name !== undefined);
  return {
    ...origin,
    ...added,
    settings: {
      ...Object.fromEntries(Object.entries(given).map(([name, { value }]) => [name, String(value)])),
      ...added.settings,
    },
    inputs: [...new Set([...origin.inputs, ...added.inputs])],
    ...(databases.length > 0 && { database: databases.join(',') }),
  };
}

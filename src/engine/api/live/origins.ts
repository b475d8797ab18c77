import { dirname } from 'node:path';
import { offered, whichOffers } from '../../applications.ts';
import { defineRefusal } from '../../model/refusal.ts';
import { findInputs, type Input } from '../../read/index.ts';
import { connectionIn } from '../../read/live/address/index.ts';
import type { CaseHolder } from '../case-holder.ts';
import type { OpenRequest } from '../open-request.ts';

const notLive = defineRefusal('not-live', {
  cause: {
    en: 'The open case was not read from a running server.',
    ja: '開いているケースは、稼働中のサーバから読み込んだものではありません。',
  },
  wayOut: {
    en: 'Connect first. A saved case keeps no connection.',
    ja: '先に接続してください。保存したケースには接続情報は含まれません。',
  },
});

export const noConnection = defineRefusal('no-connection-found', {
  cause: {
    en: 'No connection was found in Rds.json, Kvs.json or the environment variables that stand in for them.',
    ja: 'Rds.json、Kvs.json、およびそれらに代わる環境変数に、接続文字列が見つかりません。',
  },
  wayOut: {
    en: 'Use App_Data/Parameters of the Pleasanter server. If its strings are in environment variables, set those here too, or give the connection yourself.',
    ja: 'プリザンターの App_Data/Parameters を指定してください。接続文字列を環境変数で設定している場合は、このコンピュータにも同じ変数を設定するか、接続先を直接入力してください。',
  },
});

export const addressesOf = ({ origin }: CaseHolder): string[] =>
  origin?.inputs.filter((input) => connectionIn(input)) ?? [];

export function liveOriginOf(holder: CaseHolder): OpenRequest {
  if (!holder.origin || addressesOf(holder).length === 0) throw notLive();
  return holder.origin;
}

const isPath = (input: string) => input !== '-' && !connectionIn(input);

/** The connections of the first Parameters folder among some inputs, and its files that hold settings. */
export async function parametersAmong(inputs: string[]) {
  const files = await findInputs(inputs.filter(isPath));
  const [first] = files.filter(({ name }) => /^(rds|kvs)\.json$/i.test(name));
  const isBeside = ({ path }: Input) => first !== undefined && dirname(path) === dirname(first.path);
  const application = whichOffers('connections');
  const folder = files.filter(isBeside);
  return {
    found: await offered(application, 'connections').connectionsIn(folder, process.env),
    settingsFiles: folder
      .filter(({ name }) => application.settings.files?.wants(name))
      .map(({ path }) => path),
  };
}

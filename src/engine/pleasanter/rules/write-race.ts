import { evidenceLimit } from '../../model/finding.ts';
import { pathOf } from '../catalog/index.ts';
import { calling, requests } from '../context/requests.ts';
import { vocabulary } from '../vocabulary.ts';
import { defineRule } from './support/define-rule.ts';
import { item, nothing, observe, who } from '../queries/evidence.ts';
import { tableNeeds } from '../queries/needs.ts';

const violated = "fault = 'primary-key'";
const violations = `WHERE ${calling(violated)}`;

export const writeRace = defineRule({
  id: 'write-race',
  symptoms: ['site-error'],
  keys: ['last-access-time', 'view'],
  restsOn: [],
  stores: () => [],
  withoutStore: () => true,
  conditions: [
    '**Warning** for each SysLogs row whose error is a primary-key violation (`PRIMARY KEY`, `23505` or `Duplicate entry`) and which names the Sessions table or has `SessionUtilities` in its stack trace.',
  ],
  texts: {
    name: { en: 'Write race', ja: '書き込みの競合' },
    title: {
      en: '{count, plural, one {# request} other {# requests}} failed with a primary-key violation on Sessions.',
      ja: 'Sessions テーブルの主キー違反で失敗したリクエストが {count, number} 件あります。',
    },
    reason: {
      en: 'Pleasanter updates a row, and inserts it if there was none, without a transaction. When parallel requests write a key for the first time, both insert and one fails with “A problem occurred in the application”. It happens now and then, as when several tabs open at once.',
      ja: 'プリザンターはトランザクションを使わずに、行を更新し、なければ挿入します。並行するリクエストが同じキーを初めて書き込むと両方が挿入し、片方が「アプリケーションで問題が発生しました。」になります。複数のタブを同時に開いたときなどに、ときどき発生します。',
    },
    remedy: {
      en: 'Reload the page. In scripts, let the first request finish before sending others in parallel.',
      ja: '画面を再読み込みしてください。スクリプトでは、最初のリクエストが終わってから並列のリクエストを送ってください。',
    },
    request: {
      en: 'A request for {path} from {who} failed at {time}.',
      ja: '{time} に、{who} から {path} へのリクエストが失敗しました。',
    },
    unrecorded: vocabulary.unrecorded,
  },
  check(study, say) {
    const { replica, clock } = study;
    const needs = tableNeeds(replica, 'SysLogs');
    // Few logs have one, and finding its requests takes a scan.
    if (replica.number(`SELECT 1 FROM calls WHERE ${violated}`) === null)
      return { observations: [observe('warning', nothing, say)], needs };
    const newest = requests(
      replica,
      `${violations} ORDER BY +r.time DESC, r.log_id DESC LIMIT ?`,
      evidenceLimit,
    );
    const evidence = [...newest].map(({ owner, path, time }) =>
      item(
        say.request({
          who: owner === null ? say.unrecorded() : who(study, owner),
          path: path === null ? say.unrecorded() : pathOf(path),
          time: clock.stamp(clock.fromDatabase(time)),
        }),
      ),
    );
    const count = replica.number(`SELECT count(*) FROM requests r ${violations}`) ?? 0;
    return {
      observations: [observe('warning', { count, evidence }, say)],
      needs,
    };
  },
});

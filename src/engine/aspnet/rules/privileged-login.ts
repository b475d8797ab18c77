import { vocabulary } from '../vocabulary.ts';
import { ask } from './support/ask.ts';
import { defineRule } from './support/define-rule.ts';
import { at, inConfig } from './support/in-site.ts';
import { loginRights } from '../checklist/login-rights.ts';

export const privilegedLogin = defineRule({
  id: 'privileged-login',
  checklist: 31,
  severity: 'warning',
  symptoms: [],
  conditions: [
    '**Warning** if sessions are stored in SQL Server under the login `sa`. For any other login it is a question.',
  ],
  texts: {
    name: vocabulary.privilegedLogin,
    title: {
      en: 'Sessions are stored under the login sa.',
      ja: 'セッションの保存に sa ログインを使っています。',
    },
    reason: {
      en: 'Whoever breaks into the site, or reads web.config, controls the whole SQL Server.',
      ja: 'サイトに侵入されたり web.config を読まれたりすると、SQL Server 全体を操作されます。',
    },
    remedy: {
      en: 'Use a login whose role has only EXECUTE on the session procedures and no rights on tables. aspnet_regsql grants nothing by itself.',
      ja: 'セッション用ストアドプロシージャの EXECUTE 権限だけを持ち、テーブルへの権限を持たないログインを使ってください。aspnet_regsql は権限を付与しません。',
    },
    found: {
      en: 'The connection string logs in as the system administrator.',
      ja: '接続文字列のログインがシステム管理者です。',
    },
  },
  caution: {
    en: 'Afterwards, put a login that has this role alone in the connection string. Until then the site still runs as sa.',
    ja: '実行後、このロールだけを持つログインに接続文字列を変更してください。変更するまでは、サイトは sa のまま動作します。',
  },
  check(study, say) {
    const result = inConfig(study, {
      reads: ['connectionStrings'],
      concerns: ({ mode, sql }) => mode.value === 'SQLServer' || sql !== null,
      find: ({ sql }) =>
        sql?.value.login === 'sa' && at(sql, say.found(), 'Data Source=…;Integrated Security=SSPI'),
    });
    const question = ask(study, loginRights);
    return question && !result.needs?.length ? { ...result, needs: [question] } : result;
  },
});

import { vocabulary } from '../vocabulary.ts';
import { defineQuestion } from './define-question.ts';

export const loginRights = defineQuestion({
  id: 'privileged-login',
  checklist: 31,
  symptoms: [],
  concerns: ({ mode, sql }) => (mode.value === 'SQLServer' || sql !== null) && sql?.value.login !== 'sa',
  texts: {
    name: vocabulary.privilegedLogin,
    question: {
      en: 'Can the login that stores sessions do more than execute the session procedures?',
      ja: 'セッションの保存に使うログインに、セッション用ストアドプロシージャの実行以外の権限がありますか？',
    },
    when: {
      en: 'Sessions are in SQL Server, under a login other than sa.',
      ja: 'SQL Server に sa 以外のログインで保存している場合',
    },
    advice: {
      en: 'Give the login a role with only EXECUTE on the session procedures and no rights on tables. aspnet_regsql grants nothing by itself.',
      ja: 'セッション用ストアドプロシージャの EXECUTE 権限だけを持ち、テーブルへの権限を持たないロールを割り当ててください。aspnet_regsql は権限を付与しません。',
    },
  },
});

import { defineRule } from './support/define-rule.ts';
import { at, inConfig } from './support/in-site.ts';

export const unstartableConfig = defineRule({
  id: 'unstartable-config',
  checklist: 40,
  severity: 'error',
  symptoms: ['session-lost'],
  conditions: [
    '**Error** if the mode is SQLServer and its connection string names a database without `allowCustomSqlDatabase="true"`.',
    '**Error** if the mode is Custom and `customProvider` names none of the `<providers>`.',
  ],
  texts: {
    name: { en: 'Configuration that will not start', ja: '起動できない構成' },
    title: {
      en: 'Session state cannot start with this configuration.',
      ja: 'この構成では、セッション状態を開始できません。',
    },
    reason: {
      en: 'ASP.NET rejects it while starting the session module, and answers requests with a configuration error.',
      ja: 'セッションモジュールの初期化時に拒否され、リクエストは構成エラーになります。',
    },
    remedy: {
      en: 'Allow the custom database or take it out of the connection string; or make customProvider match a provider’s name.',
      ja: '独自のデータベースを許可するか、接続文字列からデータベース名を外してください。Custom モードでは、customProvider をプロバイダの名前に合わせます。',
    },
    database: {
      en: 'The connection string names a database, and allowCustomSqlDatabase is not true.',
      ja: '接続文字列にデータベース名がありますが、allowCustomSqlDatabase が true ではありません。',
    },
    provider: {
      en: 'customProvider names none of the providers.',
      ja: 'customProvider に該当するプロバイダがありません。',
    },
  },
  check: (study, say) =>
    inConfig(study, {
      reads: ['connectionStrings'],
      concerns: ({ mode }) => mode.value === 'SQLServer' || mode.value === 'Custom',
      find({ mode, sql, allowsCustomDatabase, hasProvider }) {
        if (mode.value === 'Custom')
          return (
            !hasProvider.value &&
            at(
              hasProvider,
              say.provider(),
              '<sessionState customProvider="NAME"><providers><add name="NAME" type="…" />',
            )
          );
        return (
          sql?.value.namesDatabase &&
          !allowsCustomDatabase.value &&
          at(allowsCustomDatabase, say.database(), '<sessionState allowCustomSqlDatabase="true" />')
        );
      },
    }),
});

import { code } from '../../model/tagged.ts';
import { defineRule } from './support/define-rule.ts';
import { at, inConfig } from './support/in-site.ts';

export const misplacedResolver = defineRule({
  id: 'misplaced-resolver',
  checklist: 22,
  severity: 'warning',
  symptoms: ['session-lost'],
  conditions: [
    '**Error** if `partitionResolverType` is set and the mode is neither StateServer nor SQLServer.',
    '**Warning** if it is set beside `sqlConnectionString` or `stateConnectionString`.',
  ],
  texts: {
    name: {
      en: 'Partition resolver at odds with other settings',
      ja: 'パーティションリゾルバと矛盾する設定',
    },
    title: {
      en: 'partitionResolverType conflicts with another setting.',
      ja: 'partitionResolverType が他の設定と矛盾しています。',
    },
    reason: {
      en: 'A resolver works only with StateServer and SQLServer; in another mode the application fails to start. Beside a resolver a connection string is ignored, so sessions are not where it says.',
      ja: 'リゾルバを使えるのは StateServer と SQLServer だけで、他のモードではアプリケーションが起動しません。リゾルバがあると接続文字列は無視されるため、セッションはそこに書かれた場所には保存されません。',
    },
    remedy: {
      en: 'Correct the mode, or remove the connection string.',
      ja: 'モードを修正するか、接続文字列を削除してください。',
    },
    mode: {
      en: 'A resolver is set, and the mode is {mode}.',
      ja: 'リゾルバが設定されていますが、モードが {mode} です。',
    },
    ignored: { en: '{name} is ignored.', ja: '{name} は無視されます。' },
  },
  check: (study, say) =>
    inConfig(study, {
      concerns: ({ hasResolver }) => hasResolver.value,
      find({ mode, hasResolver, hasSqlString, hasStateString }) {
        if (mode.value !== 'StateServer' && mode.value !== 'SQLServer') {
          const correction = '<sessionState mode="SQLServer" partitionResolverType="…" />';
          return { ...at(hasResolver, say.mode({ mode: code(mode.value) }), correction), severity: 'error' };
        }
        const correction = `<sessionState mode="${mode.value}" partitionResolverType="…" />`;
        return Object.entries({
          sqlConnectionString: hasSqlString,
          stateConnectionString: hasStateString,
        }).map(
          ([name, written]) => written.value && at(written, say.ignored({ name: code(name) }), correction),
        );
      },
    }),
});

import { defineQuestion } from '../checklist/define-question.ts';

export const hardCodedPartitions = defineQuestion({
  id: 'hard-coded-partitions',
  checklist: 23,
  symptoms: ['session-lost'],
  concerns: ({ hasResolver }) => hasResolver.value,
  texts: {
    name: { en: 'Hard-coded list of stores', ja: '保存先一覧のハードコード' },
    question: {
      en: 'Is the partition resolver’s list of stores written in its code?',
      ja: 'パーティションリゾルバの保存先の一覧は、コードに直接書かれていますか？',
    },
    when: { en: 'partitionResolverType is set.', ja: 'partitionResolverType を設定している場合' },
    advice: {
      en: 'Load the list from configuration or a central source, so that every server has the same one. To balance by load, have an id manager choose the partition and encode it in the id.',
      ja: 'すべてのサーバで一覧が同じになるよう、構成ファイルか共通の管理元から読み込んでください。負荷に応じて分散するには、ID マネージャでパーティションを選び、セッション ID に埋め込みます。',
    },
  },
});

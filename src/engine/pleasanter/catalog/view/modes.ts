import { defineMessages, type Say } from '../../../model/message.ts';
import { vocabulary } from '../../vocabulary.ts';

/** The list-type screens, by their action. */
export const modes: ReadonlyMap<string, Say> = new Map(
  Object.entries(
    defineMessages('view-mode', {
      index: { en: 'List', ja: '一覧' },
      trashbox: { en: 'Trash box', ja: 'ごみ箱' },
      calendar: vocabulary.calendar,
      crosstab: vocabulary.crosstab,
      gantt: vocabulary.gantt,
      burndown: { en: 'Burndown chart', ja: 'バーンダウンチャート' },
      timeseries: { en: 'Time series chart', ja: '時系列チャート' },
      analy: { en: 'Analysis chart', ja: '分析チャート' },
      kamban: vocabulary.kamban,
      imagelib: { en: 'Image library', ja: '画像ライブラリ' },
    }),
  ),
);

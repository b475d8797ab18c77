import { defineMessages, type Say } from '../../../model/message.ts';

/** The list-type screens, by their action. */
export const modes: ReadonlyMap<string, Say> = new Map(
  Object.entries(
    defineMessages('view-mode', {
      index: { en: 'List', ja: '一覧' },
      trashbox: { en: 'Trash box', ja: 'ごみ箱' },
      calendar: { en: 'Calendar', ja: 'カレンダー' },
      crosstab: { en: 'Crosstab', ja: 'クロス集計' },
      gantt: { en: 'Gantt chart', ja: 'ガントチャート' },
      burndown: { en: 'Burndown chart', ja: 'バーンダウンチャート' },
      timeseries: { en: 'Time series chart', ja: '時系列チャート' },
      analy: { en: 'Analysis chart', ja: '分析チャート' },
      kamban: { en: 'Kanban', ja: 'カンバン' },
      imagelib: { en: 'Image library', ja: '画像ライブラリ' },
    }),
  ),
);

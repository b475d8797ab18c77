import { defineMessages, type Message } from '../../../model/message.ts';
import { vocabulary } from '../../vocabulary.ts';
import { isId, isString } from '../values/json.ts';
import {
  arrayOf,
  column,
  date,
  flag,
  mapOf,
  objectOf,
  oneOf,
  sameShape,
  whole,
  words,
  type Shape,
  type Shapes,
} from '../values/properties.ts';
import { quickFilters } from './criteria.ts';
import { modes } from './modes.ts';

const say = defineMessages('view-category', {
  columns: { en: 'Columns', ja: '表示する項目' },
  options: { en: 'Filter and sort options', ja: 'フィルタとソータのオプション' },
  panels: { en: 'Panels', ja: 'パネルの表示' },
  buttons: { en: 'Buttons', ja: 'コマンドボタン' },
  calendar: vocabulary.calendar,
  dashboard: { en: 'Dashboard', ja: 'ダッシュボード' },
  crosstab: vocabulary.crosstab,
  gantt: vocabulary.gantt,
  charts: { en: 'Time series and analysis', ja: '時系列チャートと分析チャート' },
  kamban: vocabulary.kamban,
  access: { en: 'Access', ja: 'アクセス制御' },
  shown: { en: 'Shown', ja: '表示' },
  hidden: { en: 'Hidden', ja: '非表示' },
  alwaysShown: { en: 'Always shown', ja: '常に表示' },
  alwaysHidden: { en: 'Always hidden', ja: '常に非表示' },
  none: { en: 'None', ja: '無し' },
  disabled: { en: 'Disabled', ja: '無効' },
});

const numbered =
  (...names: Message[]): Shape =>
  (value) =>
    isId(value) ? (names[value] ?? value) : undefined;

const mode: Shape = (value) =>
  (isString(value) ? modes.get(value.toLowerCase())?.() : undefined) ?? words(value);
const period = oneOf(['Yearly', 'Monthly', 'Weekly', 'Daily']);
const aggregate = oneOf(['Count', 'Total', 'Average', 'Max', 'Min']);
const calendarView = oneOf(['dayGridMonth', 'timeGridWeek', 'timeGridDay', 'listMonth']);
const analysisPart = objectOf(
  {
    ...sameShape(whole, 'Id TimePeriodValue'),
    ...sameShape(column, 'GroupBy AggregationTarget'),
    TimePeriod: words,
    AggregationType: aggregate,
  },
  'GroupBy',
);

/** Properties that have wording of their own, or that mean nothing in a stored view. */
const leading: Shapes = {
  ...sameShape(whole, 'Id ApiColumnKeyDisplayType ApiColumnValueDisplayType CalendarSiteId ApiDataType'),
  ...sameShape(words, 'Name Search'),
  ...sameShape(flag, quickFilters.join(' ')),
  ...sameShape(mapOf(words, words), 'ColumnFilterHash ColumnFilterExpressions ColumnSorterHash'),
  ColumnFilterSearchTypes: mapOf(words, whole),
  ColumnFilterNegatives: arrayOf(words),
};

export const categories: { title: Message; shapes: Shapes }[] = [
  { title: say.columns(), shapes: sameShape(arrayOf(column), 'GridColumns FilterColumns') },
  {
    title: say.options(),
    shapes: {
      ...sameShape(
        flag,
        'ShowHistory KeepFilterState KeepSorterState MergeSessionViewFilters MergeSessionViewSorters',
      ),
      ViewExtensionsHash: mapOf(words, words),
    },
  },
  {
    title: say.panels(),
    shapes: {
      DefaultMode: mode,
      ...sameShape(
        numbered(say.shown(), say.hidden(), say.alwaysShown(), say.alwaysHidden()),
        'FiltersDisplayType AggregationsDisplayType',
      ),
      ...sameShape(flag, 'GuidesReduced FiltersReduced AggregationsReduced'),
    },
  },
  {
    title: say.buttons(),
    shapes: sameShape(
      numbered(say.shown(), say.none(), say.disabled(), say.hidden()),
      `BulkMoveTargetsCommand BulkDeleteCommand EditImportSettings OpenExportSelectorDialogCommand
      OpenBulkUpdateSelectorDialogCommand EditOnGridCommand ExportCrosstabCommand UpdateCommand
      OpenCopyDialogCommand ReferenceCopyCommand MoveTargetsCommand EditOutgoingMail DeleteCommand
      OpenDeleteSiteDialogCommand`,
    ),
  },
  {
    title: say.calendar(),
    shapes: {
      ...sameShape(column, 'CalendarFromTo CalendarGroupBy'),
      ...sameShape(date, 'CalendarDate CalendarStart CalendarEnd'),
      CalendarTimePeriod: period,
      CalendarViewType: calendarView,
      CalendarShowStatus: flag,
    },
  },
  {
    title: say.dashboard(),
    shapes: {
      ...sameShape(mapOf(words, date), 'CalendarDateHash CalendarStartHash CalendarEndHash'),
      CalendarViewTypeHash: mapOf(words, calendarView),
      DashboardPartLayoutHash: mapOf(
        words,
        (part) => words(part) ?? objectOf(sameShape(whole, 'Id X Y W H'), 'Id')(part),
      ),
    },
  },
  {
    title: say.crosstab(),
    shapes: {
      ...sameShape(column, 'CrosstabGroupByX CrosstabGroupByY CrosstabColumns CrosstabValue'),
      CrosstabAggregateType: aggregate,
      CrosstabTimePeriod: period,
      CrosstabNotShowZeroRows: flag,
      CrosstabMonth: date,
    },
  },
  {
    title: say.gantt(),
    shapes: { ...sameShape(column, 'GanttGroupBy GanttSortBy'), GanttPeriod: whole, GanttStartDate: date },
  },
  {
    title: say.charts(),
    shapes: {
      ...sameShape(column, 'TimeSeriesGroupBy TimeSeriesValue TimeSeriesHorizontalAxis'),
      TimeSeriesAggregateType: aggregate,
      TimeSeriesChartType: oneOf(['AreaChart', 'LineChart']),
      AnalyPartSettings: arrayOf(analysisPart),
    },
  },
  {
    title: say.kamban(),
    shapes: {
      ...sameShape(column, 'KambanGroupByX KambanGroupByY KambanValue'),
      ...sameShape(flag, 'KambanAggregationView KambanShowStatus'),
      KambanAggregateType: aggregate,
      KambanColumns: whole,
    },
  },
  { title: say.access(), shapes: sameShape(arrayOf(whole), 'Depts Groups Users') },
];

export const viewShapes = categories.reduce<Shapes>((all, { shapes }) => ({ ...all, ...shapes }), leading);

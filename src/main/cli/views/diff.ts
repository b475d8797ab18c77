import type { Change, Comparison, Difference } from '../commands/diff.ts';
import { andMore, count, counted, say } from '../language.ts';
import { heading, styled, table, type Column } from '../terminal/layout.ts';
import { entryTitles, itemTitles } from './entries.ts';

const changeTitles: Record<Change, { en: string; ja: string }> = {
  added: { en: 'Added', ja: '追加' },
  removed: { en: 'Removed', ja: '削除' },
  changed: { en: 'Changed', ja: '変更' },
  moved: { en: 'Moved to a new GUID', ja: '新しい GUID へ移動' },
  renewed: { en: 'Written again, unchanged', ja: '同じ値で再保存' },
};

export const capturesView = ({ earlier, later }: Comparison): string[] =>
  table(
    [{ style: 'dim' }, { style: 'bold' }, {}, {}],
    '',
  )(
    [earlier, later].map(({ name, capturedAt, entries }, index) => [
      index === 0 ? 'A' : 'B',
      name,
      capturedAt ?? '-',
      say({ en: counted(entries, 'entry', 'entries'), ja: `保存値 ${count(entries)} 件` }),
    ]),
  );

function linesOf(difference: Difference): string[][] {
  const { owner, movedFrom, user, page, summary, fields, fieldCount } = difference;
  const key = difference.session ? say({ en: '(session)', ja: '（セッション）' }) : difference.key;
  const none = say({ en: '(none)', ja: '（なし）' });
  const [first = summary, ...rest] = [
    ...fields.map(({ name, before, after }) => `${name}: ${before ?? none} → ${after ?? none}`),
    ...andMore(fieldCount - fields.length),
  ];
  return [
    [movedFrom ? `${movedFrom} → ${owner}` : owner, user ?? '-', key, page || '-', first],
    ...rest.map((line) => ['', '', '', '', line]),
  ];
}

/** Gives a function that draws each page of one kind of change in turn. */
export function changeView(change: Change, total: number, items: boolean): (rows: Difference[]) => string[] {
  const titles = items ? itemTitles : entryTitles;
  // Sessions of items record no user.
  const shown = <Cell>(cells: Cell[]) => (items ? cells.toSpliced(1, 1) : cells);
  const draw = table(
    shown<Column>([
      { title: say(titles.owner) },
      { title: say({ en: 'User', ja: 'ユーザ' }) },
      { title: say(titles.key), style: 'cyan' },
      { title: say(titles.page) },
      { title: say({ en: 'Value', ja: '値' }) },
    ]),
  );
  const title = heading(`${say(changeTitles[change])} (${count(total)})`);
  return (rows) => [...title.splice(0), ...draw(rows.flatMap(linesOf).map(shown))];
}

export function tallyView({ counts }: Comparison): string[] {
  const of = (name: keyof typeof counts) => count(counts[name]);
  const tally = say({
    en: `${of('added')} added, ${of('removed')} removed, ${of('changed')} changed, ${of('moved')} moved; ${of('renewed')} written again with the same value, ${of('same')} untouched`,
    ja: `追加 ${of('added')} 件、削除 ${of('removed')} 件、変更 ${of('changed')} 件、移動 ${of('moved')} 件（同じ値で再保存 ${of('renewed')} 件、変化なし ${of('same')} 件）`,
  });
  return ['', styled('bold', tally)];
}

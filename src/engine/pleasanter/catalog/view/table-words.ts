import { defineMessages, ifShown, type Param } from '../../../model/message.ts';
import { code, personal } from '../../../model/tagged.ts';
import type { Directory } from '../../context/directory.ts';
import { columnOf, columnWithName } from '../values/columns.ts';
import { idIn } from '../values/json.ts';
import { wording } from '../values/wording.ts';

const say = defineMessages('choice', {
  depts: { en: 'department {id}', ja: '組織 ID {id}' },
  groups: { en: 'group {id}', ja: 'グループ ID {id}' },
  record: { en: 'record {id} of {table}', ja: '{table}のレコード ID {id}' },
});

/** `brief` is what the person sees on screen, and `full` adds what is stored. */
export type Wording = Record<'brief' | 'full', Param>;

export interface TableWords {
  column(name: string): Wording;
  choice(column: string, value: string): Wording;
}

function worded(own: string | null | undefined, stored: Param, usual: Wording): Wording {
  if (!own) return usual;
  const value = personal('text', own);
  return {
    brief: ifShown(value, usual.brief),
    full: ifShown(wording.noted({ value, note: stored }), usual.full),
  };
}

/** A table's own labels. They are the customer's text, so outside the window the usual wording stands. */
export function tableWords(directory: Directory, siteId: number | null): TableWords {
  /** A linked column, as in `ClassA~5,Title`, belongs to the last site on its path. */
  const labelsOf = (name: string) => {
    const [, linked, column = name] = /~(\d{1,15}),(\w+)$/.exec(name) ?? [];
    const site = linked === undefined ? siteId : Number(linked);
    return site === null ? undefined : directory.columnLabels(site).get(column);
  };
  return {
    column: (name) =>
      worded(labelsOf(name)?.label, code(name), { brief: columnOf(name), full: columnWithName(name) }),
    choice(column, value) {
      const { choices = {}, idsOf } = labelsOf(column) ?? {};
      const [id, stored] = [idIn(value), personal('text', value)];
      const usual = { brief: stored, full: stored };
      if (Object.hasOwn(choices, value)) return worded(choices[value], stored, usual);
      if (id === null) return usual;
      if (idsOf === 'users') return worded(directory.user(id)?.name, stored, usual);
      // A case holds no names of departments, groups or records, so it says what the number is.
      const table = typeof idsOf === 'number' ? directory.site(idsOf)?.title : undefined;
      const named =
        idsOf === 'depts' || idsOf === 'groups'
          ? say[idsOf]({ id: stored })
          : table && say.record({ id: stored, table: personal('text', table) });
      const either = named ? ifShown(named, stored) : stored;
      return { brief: either, full: either };
    },
  };
}

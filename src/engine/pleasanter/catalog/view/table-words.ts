import { ifShown, type Param } from '../../../model/message.ts';
import { code, personal } from '../../../model/tagged.ts';
import type { Directory } from '../../context/directory.ts';
import { columnOf, columnWithName } from '../values/columns.ts';
import { idIn } from '../values/json.ts';
import { common } from '../values/wording.ts';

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
    full: ifShown(common.noted({ value, note: stored }), usual.full),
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
      const { choices = {}, users } = labelsOf(column) ?? {};
      const userId = users ? idIn(value) : null;
      const listed = Object.hasOwn(choices, value) ? choices[value] : undefined;
      const stored = personal('text', value);
      const text = listed ?? (userId === null ? undefined : directory.user(userId)?.name);
      return worded(text, stored, { brief: stored, full: stored });
    },
  };
}

import type {
  ItemBytes,
  ItemNode,
  ItemTable,
  OpenNode,
  SessionDetail,
  SessionPage,
  SessionQuery,
} from '../../model/sessions.ts';
import { refuseFor } from '../../applications.ts';
import type { Answers, CallContext } from '../feature.ts';
import { withinPage } from '../results.ts';

/** An entry, and the way from its value to a node: the position of each child in turn. */
interface Place {
  entry: number;
  path: number[];
}

/** For an application that stores each session as one blob. Null means that the case has no such thing. */
export interface ItemCalls {
  /** At most 500 rows. */
  sessionPage(request: SessionQuery): SessionPage;
  session(request: { id: number }): SessionDetail | null;
  /** The nodes in view while these are open, each before its children. None for a damaged item. */
  itemTree(request: { entry: number; open: OpenNode[] }): ItemNode[] | null;
  /** A few lines of the item's bytes from `offset`, or else from where the node begins. */
  itemBytes(request: Place & { offset?: number | undefined }): ItemBytes | null;
  itemTable(request: Place & { from: number }): ItemTable | null;
}

export function itemCalls({ holder }: CallContext): Answers<ItemCalls> {
  const browser = () => holder.case.study.sessions ?? refuseFor(holder.case.application);
  function viewOf(id: number) {
    const entry = holder.case.replica.entry(id);
    return entry && browser().view(entry);
  }
  return {
    sessionPage: (query) => browser().page({ ...query, limit: withinPage(query.limit) }),
    session: ({ id }) => browser().detail(id),
    itemTree: ({ entry, open }) => viewOf(entry)?.tree(open) ?? null,
    itemBytes: ({ entry, path, offset }) => viewOf(entry)?.bytes(path, offset) ?? null,
    itemTable: ({ entry, path, from }) => viewOf(entry)?.table(path, from) ?? null,
  };
}

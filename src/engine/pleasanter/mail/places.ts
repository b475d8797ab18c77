import type { Site } from '../context/directory.ts';
import { loosely } from './people.ts';

/** A screen's address without its host, base and query, none of which a verdict needs or may repeat. */
export function addressIn(text: string): string | undefined {
  const [, id, action = ''] = /\bitems\/(\d{1,15})(\/[a-z]{1,20}\b)?/i.exec(text) ?? [];
  return id === undefined ? undefined : `/items/${id}${action.toLowerCase()}`;
}

/** The tables whose titles a text has. One in quotes or called a table comes first, and then the longest. */
export function tablesIn(
  text: string,
  sites: Iterable<Pick<Site, 'id' | 'title' | 'referenceType'>>,
): number[] {
  const said = loosely(text).replace(/\s/g, '');
  const weighed = Array.from(sites).flatMap(({ id, title, referenceType }) => {
    const name = loosely(title ?? '').replace(/\s/g, '');
    // A folder has no list, and a title of one letter is in every mail.
    if (referenceType === 'Sites' || name.length < 2 || !said.includes(name)) return [];
    const isMarked = ['」', '』', '"', 'テーブル', 'の一覧', 'table'].some((mark) =>
      said.includes(name + mark),
    );
    return { id, weight: name.length + (isMarked ? 1000 : 0) };
  });
  const most = Math.max(...new Set(weighed.map(({ weight }) => weight)));
  return weighed.filter(({ weight }) => weight === most).map(({ id }) => id);
}

import { defineMessages, type Param } from '../../model/message.ts';
import { pageOf } from '../catalog/index.ts';
import { place } from '../queries/evidence.ts';
import type { PleasanterStudy } from '../study.ts';

const say = defineMessages('screen-name', {
  list: { en: 'the list of {site}', ja: '{site} の一覧' },
  trashBox: { en: 'the trash box of {site}', ja: '{site} のごみ箱' },
});

/** A Page by its site's title, also where nothing is stored for it, as is usual once a value has gone. */
export function screenName(study: PleasanterStudy, page: string): Param {
  const { siteId } = pageOf(page);
  if (!siteId) return place(study, page);
  const [list, site] = [`items/${String(siteId)}`, study.names.site(siteId)];
  if (page === list) return site;
  return page === `${list}/trashbox` ? say.trashBox({ site }) : place(study, page);
}

/** As `screenName`, where a table's list must be told from its other screens. */
export function exactScreenName(study: PleasanterStudy, page: string): Param {
  const name = screenName(study, page);
  return /^items\/[1-9]\d*$/.test(page) ? say.list({ site: name }) : name;
}

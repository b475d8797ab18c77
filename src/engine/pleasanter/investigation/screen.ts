import { defineMessage, type Param } from '../../model/message.ts';
import { pageOf } from '../catalog/index.ts';
import { place } from '../rules/support/evidence.ts';
import type { PleasanterStudy } from '../study.ts';

const trashBox = defineMessage('screen.trash-box', { en: 'the trash box of {site}', ja: '{site} のごみ箱' });

/** A Page by its site's title, also where nothing is stored for it, as is usual once a value has gone. */
export function screenName(study: PleasanterStudy, page: string): Param {
  const { siteId } = pageOf(page);
  if (!siteId) return place(study, page);
  const [list, site] = [`items/${String(siteId)}`, study.names.site(siteId)];
  if (page === list) return site;
  return page === `${list}/trashbox` ? trashBox({ site }) : place(study, page);
}

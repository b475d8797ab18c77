import { isRedacted } from '../../case/share/redacted.ts';
import type { Complaint } from '../../model/investigation.ts';
import { defineRefusal } from '../../model/refusal.ts';
import { plain } from '../../model/tagged.ts';
import { keyKindOf, userIdOf } from '../catalog/index.ts';
import { modes } from '../catalog/view/modes.ts';
import { pageOfRoute, routeOf, type Route } from '../route.ts';
import type { PleasanterStudy } from '../study.ts';

// The parts of a complaint, from what was typed.

const maskedKey = defineRefusal('masked-key', {
  cause: {
    en: 'This case is redacted, and does not hold the real names of such keys.',
    ja: '共有用ケースには、この種類のキーの実際の名前が含まれていません。',
  },
  wayOut: {
    en: 'Give the alias that the entries show, such as User_name-1.',
    ja: '保存値の一覧に表示される別名（例: User_name-1）を指定してください。',
  },
});

const unknownOwner = defineRefusal('unknown-owner', {
  cause: { en: 'The case has no owner “{text}”.', ja: 'このケースに所有者「{text}」はありません。' },
  wayOut: {
    en: 'Give an alias that the entries show, such as browser-3.',
    ja: '保存値の一覧に表示される別名（例: browser-3）を指定してください。',
  },
});

/** Actions whose id can only be a site's. */
const siteActions = new Set([...modes.keys(), 'new', 'create', 'gridrows', 'trashboxgridrows', 'import']);

function nameOf({ replica }: PleasanterStudy, table: 'owners' | 'keys', text: string): string | undefined {
  const [exact] = replica.column<string>(`SELECT name FROM ${table} WHERE name = ?`, text);
  return exact ?? replica.column<string>(`SELECT name FROM ${table} WHERE alias = ?`, text)[0];
}

/** A script knows its value by SessionKey, without the prefix under which it is stored. */
export function keyNamed(study: PleasanterStudy, text: string): string {
  const known = nameOf(study, 'keys', text) ?? study.replica.key(`User_${text}`)?.name;
  if (known === undefined && isRedacted(study.replica) && keyKindOf(text).aliasPrefix !== undefined)
    throw maskedKey();
  return known ?? text;
}

export const spellingsOf = (key: string): string[] => [key, `User_${key}`];

export function personIn(
  study: PleasanterStudy,
  { user, owner }: Complaint,
): { userId: number | null; owner?: string | undefined } {
  if (owner === undefined) return { userId: user ?? null };
  const named = study.replica.owner(nameOf(study, 'owners', owner) ?? '');
  const namedUser = userIdOf(owner);
  if (!named && namedUser === null) throw unknownOwner({ text: plain(owner) });
  return {
    userId: user ?? namedUser ?? named?.userId ?? null,
    owner: named?.kind === 'browser' ? named.name : undefined,
  };
}

export function placeIn(
  study: PleasanterStudy,
  { url, page, site }: Complaint,
): { route?: Route; page: string | undefined; unsure: boolean } {
  if (url === undefined)
    return { page: page ?? (site === undefined ? undefined : `items/${String(site)}`), unsure: false };
  const route = routeOf(url);
  if (page !== undefined) return { route, page, unsure: false };
  const routed = pageOfRoute(route, study);
  const mayBeRecord = route.controller === 'items' && route.id > 0 && !siteActions.has(route.action);
  const unsure =
    mayBeRecord &&
    study.directory.siteIdOf(route.id) === null &&
    !study.replica.table('Items')?.complete &&
    !study.replica.page(routed);
  return { route, page: routed, unsure };
}

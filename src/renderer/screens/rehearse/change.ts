import type { Request } from '../../../engine/api/protocol.ts';
import { href } from '../../state/links.ts';

export type Change = Request<'recommend'>;
export type SaveType = NonNullable<Change['saveTypes']>[number]['type'];

export const targets = ['redis', 'rdb', 'postgresql', 'mysql', 'sqlserver'] as const;
export const saveTypes: SaveType[] = ['session', 'user', 'none'];

/** The change lives in the address, so that Back returns to it and a remedy can link to it. */
export function changeIn(params: Partial<Record<string, string>>): Change {
  const number = (text: string | undefined) => (text ? Number(text) : undefined);
  const tables = (params.tables ?? '').split(',').flatMap((pair) => {
    const [site, name] = pair.split('-');
    const type = saveTypes.find((each) => each === name);
    return type && Number(site) > 0 ? { site: Number(site), type } : [];
  });
  return {
    to: targets.find((each) => each === params.to),
    release: params.release,
    nodes: number(params.nodes),
    sticky: params.sticky === undefined ? undefined : params.sticky === 'true',
    retention: number(params.retention),
    keysApart: params.keysApart === 'true' || undefined,
    saveTypes: tables.length > 0 ? tables : undefined,
  };
}

export const isEmpty = (change: Change): boolean => Object.values(change).every((part) => part === undefined);

export function rehearseHref(change: Change, recommend = false): string {
  const { to, release, nodes, retention, sticky, keysApart, saveTypes: tables = [] } = change;
  return href('rehearse', {
    ...{ to, release, nodes, retention, sticky: sticky?.toString(), keysApart: keysApart ? 'true' : null },
    tables: tables.map(({ site, type }) => `${String(site)}-${type}`).join(',') || null,
    recommend: recommend ? 'true' : null,
  });
}

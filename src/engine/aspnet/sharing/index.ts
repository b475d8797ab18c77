import type { Disguise, SharedTable, Sharing } from '../../model/sharing.ts';
import type { ItemDetails } from '../facts.ts';
import { itemLabel } from '../item-name.ts';
import type { AspNetStudy } from '../study.ts';
import { isFrameworkType, typeName } from '../type-name.ts';
import { privateTexts } from './private-texts.ts';

const hiddenValue = '{"$redacted":true}';

/** Keeps which parts of a generic type are the framework's, and ends in the alias that reports give the type. */
function typeStandIn(type: string, disguise: Disguise): string {
  const name = typeName(type);
  if (disguise.text(name) === type) return type;
  const outline = type.replace(/[^[\],]+/g, (part) =>
    isFrameworkType(part) ? part : `${/^(?:System|Microsoft)\./.exec(part)?.[0] ?? ''}Redacted`,
  );
  return `${outline} ${disguise.text(name)}`;
}

function sharedDetails(json: string, disguise: Disguise): string {
  const { session, encoding, type, damage, damageAt } = JSON.parse(json) as ItemDetails;
  return JSON.stringify({ session, encoding, type: type && typeStandIn(type, disguise), damage, damageAt });
}

const aliased = (name: string, numbers: string, more: string[] = []): SharedTable => ({
  name,
  numbers,
  rewritten: {
    columns: ['name', 'alias', ...more].join(' '),
    from: [`coalesce(alias, '')`, 'alias', ...more].join(),
    rewrite: (...cells: (string | null)[]) => cells,
  },
});

/** The site's number stays, and equal paths stay equal: a farm's servers may differ in the number alone. */
function pathStandIn(path: string, disguise: Disguise): string {
  const [, site = '', rest = ''] = /^(\/lm\/w3svc\/\d+\/root)?(.*)$/is.exec(path) ?? [];
  return rest === '' ? site : `${site}/${disguise.digest(rest.toLowerCase()).slice(0, 8)}`;
}

/** The items' bytes stay behind. Of a site, the case holds only facts and the paths that findings name. */
export const sharing: Sharing<AspNetStudy> = {
  plan: ({ replica }, disguise) => ({
    tables: [
      aliased('owners', 'id traits entries bytes latest expires', ['kind']),
      {
        name: 'keys',
        numbers: 'id entries bytes',
        rewritten: {
          columns: 'name alias kind',
          from: 'name, alias, kind',
          rewrite: (name: string, alias: string, kind: string) => [
            disguise.text(itemLabel(name, alias)),
            alias,
            kind,
          ],
        },
      },
      aliased('pages', 'id entries'),
      {
        name: 'entries',
        numbers: 'id store owner key page time size marks created',
        rewritten: {
          columns: 'details value',
          from: 'details',
          rewrite: (details: string) => [sharedDetails(details, disguise), hiddenValue],
        },
      },
      {
        name: 'asp_sessions',
        numbers:
          'id store owner page items damaged_items created expires timeout locked lock_date lock_local lock_expires lock_cookie uninitialized compressed stored_size size damage_at',
        rewritten: {
          columns: 'layout damage',
          from: 'layout, damage',
          rewrite: (layout: string, damage: string | null) => [layout, damage],
        },
      },
    ],
    gathered: () => ({
      asp_files: replica
        .rows<{ path: string; facts: string }>('SELECT path, facts FROM asp_files')
        .map(({ path, facts }) => [path, facts]),
      asp_applications: replica
        .rows<{ alias: string; name: string }>(
          'SELECT p.alias, a.name FROM asp_applications a JOIN pages p ON lower(p.name) = a.suffix',
        )
        .map(({ alias, name }) => [alias, pathStandIn(name, disguise)]),
    }),
    settings: (settings) => settings,
  }),
  privateTexts,
};

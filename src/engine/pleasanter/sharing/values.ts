import type { Facts } from '../../model/entry.ts';
import type { KeyKindId } from '../catalog/key-kind.ts';
import { isColumn } from '../catalog/values/columns.ts';
import { isId, isObject, isString, isStrings, parseJson, parseObject } from '../catalog/values/json.ts';
import { writeTicket } from '../catalog/values/ticket-format.ts';
import { criteriaOf, quickFilters } from '../catalog/view/criteria.ts';
import { modes } from '../catalog/view/modes.ts';
import { marks } from '../facts.ts';
import type { PleasanterStudy } from '../study.ts';
import { remembered } from '../remembered.ts';
import type { StandIns } from './stand-ins.ts';

export interface StoredValue extends Facts {
  id: number;
  text: string;
}

type Rewriter = (value: StoredValue, standIns: StandIns, study: PleasanterStudy) => string;

const iso = (time: unknown): string => (typeof time === 'number' ? new Date(time).toISOString() : '');
const blanks = (list: unknown): object[] => (Array.isArray(list) ? list.map(() => ({})) : []);
const asIs: Rewriter = ({ text }) => text;
const emptyObject: Rewriter = () => '{"redacted":true}';

export const columnIn = (standIns: StandIns) => (name: string) =>
  isColumn(name) ? name : standIns.personal('text', name);

const columnList: Rewriter = ({ text }, standIns) => {
  const names = parseJson(text);
  return JSON.stringify(isStrings(names) ? names.map(columnIn(standIns)) : []);
};

export function filterValue(text: string, standIns: StandIns): string {
  const choices = text.startsWith('[') ? parseJson(text) : undefined;
  if (!isStrings(choices)) return standIns.personal('text', text);
  return JSON.stringify(
    choices.map((choice) => (choice === '\t' ? choice : standIns.personal('text', choice))),
  );
}

/** Which columns are filtered and sorted is plain; what they are filtered by is not. */
export function viewStandIn(text: string, standIns: StandIns): string {
  const stored = parseObject(text) ?? {};
  const { quick, search, columns, sorters } = criteriaOf(stored);
  const column = columnIn(standIns);
  const mapOf = (pairs: [string, unknown][]) =>
    pairs.length > 0 ? Object.fromEntries(pairs.map(([name, value]) => [column(name), value])) : undefined;
  const { ColumnFilterNegatives: negated, ColumnFilterSearchTypes: types, DefaultMode: mode } = stored;
  const builtIn: string[] = ['Search', ...quickFilters];
  return JSON.stringify({
    Id: isId(stored.Id) ? stored.Id : 0,
    ...Object.fromEntries(quick.map((name) => [name, true])),
    Search: search === null ? undefined : standIns.personal('text', search),
    ColumnFilterHash: mapOf(columns.map(([name, value]) => [name, filterValue(value, standIns)])),
    ColumnFilterSearchTypes: mapOf(
      Object.entries(isObject(types) ? types : {}).filter(([, type]) => isId(type) && type < 100),
    ),
    ColumnFilterNegatives: isStrings(negated)
      ? negated
          .map((name) => name.replace(/^ViewFilters__?/, ''))
          .map((name) => (builtIn.includes(name) ? name : column(name)))
      : undefined,
    ColumnSorterHash: mapOf(sorters),
    DefaultMode: isString(mode) && modes.has(mode.toLowerCase()) ? mode : undefined,
  });
}

/** Only the decoder knows which ids are Pleasanter's own. */
const notice: Rewriter = ({ id, text }, standIns, study) => {
  const [entry, { Id, Text } = {}] = [study.replica.entry(id), parseObject(text)];
  const name = entry && study.decode(entry, JSON.stringify({ Id })).summary.params.name;
  const standIn = (value: unknown) => (isString(value) ? standIns.personal('text', value) : undefined);
  const isOwn = isObject(name) && name.tag === 'shown';
  return JSON.stringify({ Id: isOwn ? Id : standIn(Id), Text: standIn(Text) });
};

/** Each makes a value that reads like the original, from its facts and vetted parts alone. */
const rewriters: Partial<Record<KeyKindId, Rewriter>> = {
  'start-time': asIs,
  'last-access-time': asIs,
  'view-mode': ({ text }) =>
    JSON.stringify(parseObject(text), (site, mode: unknown) =>
      site === '' || modes.has(String(mode)) ? mode : 'redacted',
    ),
  'monitor-changes-columns': columnList,
  'title-columns': columnList,
  'site-settings': emptyObject,
  'user-settings': emptyObject,
  'binary-settings': emptyObject,
  'passkey-login': emptyObject,
  'passkey-registration': emptyObject,
  'trial-license': emptyObject,
  message: notice,
  export: ({ text }) => JSON.stringify({ Columns: blanks(parseObject(text)?.Columns) }),
  'tenant-settings'({ text }) {
    const scripts = parseObject(text)?.BackgroundServerScripts;
    return JSON.stringify({ BackgroundServerScripts: blanks(isObject(scripts) ? scripts.Scripts : scripts) });
  },
  'mail-addresses'({ text }, standIns) {
    const addresses = parseJson(text);
    return JSON.stringify(
      isStrings(addresses) ? addresses.map((each) => standIns.personal('mail', each)) : [],
    );
  },
  'switch-login': ({ text }, standIns) => standIns.login(text),
  lock: ({ moment, details }) =>
    JSON.stringify({
      SiteId: details?.siteId,
      UserId: details?.userId,
      Comment: details?.job,
      UpdatedTime: iso(moment),
    }),
  'smtp-token': ({ moment }) => JSON.stringify({ ExpiresAtUtc: iso(moment) }),
  'protection-key'({ text, moment, details }) {
    if (moment === null) {
      const revoked = Date.parse(/<revocationDate>([^<]*)/.exec(text)?.[1] ?? '') || 0;
      return `<revocation redacted=""><revocationDate>${iso(revoked)}</revocationDate></revocation>`;
    }
    const created = `<creationDate>${iso(details?.created)}</creationDate>`;
    return `<key redacted="">${created}<expirationDate>${iso(moment)}</expirationDate></key>`;
  },
  // With the real login, the stand-in would begin exactly as the ticket does.
  ticket({ moment, details }, standIns) {
    const issued = typeof details?.issued === 'number' ? details.issued : (moment ?? 0);
    const login = standIns.userAlias(String(details?.login ?? ''));
    return writeTicket({
      login,
      issued,
      expires: moment ?? issued,
      persistent: details?.persistent === true,
    });
  },
};

const neverPlain = new Set<KeyKindId>(['user-area', 'unknown', 'chunked-upload', 'temp-file']);

/** Gives the value itself if it is plain, a stand-in of the same shape, or else as many asterisks as it has bytes. */
export function valueStandIns(standIns: StandIns, study: PleasanterStudy) {
  const view = remembered((text) => viewStandIn(text, standIns));
  return (kind: KeyKindId, value: StoredValue): string => {
    const masked = () => '*'.repeat(Buffer.byteLength(value.text));
    if (value.marks & (marks.unreadable | marks.cut) || neverPlain.has(kind)) return masked();
    if (kind === 'view' || kind === 'link-view') return view(value.text);
    const rewriter = rewriters[kind];
    if (rewriter) return rewriter(value, standIns, study);
    const entry = study.replica.entry(value.id);
    return entry && study.decode(entry, value.text).value.tag === 'shown' ? value.text : masked();
  };
}

import { blankDraft, type CaseBuilder } from '../../case/load/builder.ts';
import type { RowWriter } from '../../case/load/batch.ts';
import { storeCode } from '../../case/schema.ts';
import type { Store } from '../../model/entry.ts';
import { Damage } from '../blob/cursor.ts';
import { decodeItem, isGuessed, type Encoding, type Item } from '../blob/item.ts';
import { notationOf } from '../blob/notation.ts';
import { readable } from '../blob/shapes.ts';
import { scalar } from '../blob/value.ts';
import { withoutAssemblies } from '../blob/type-names.ts';
import { itemKindOf, itemKinds, marks, type ItemDetails, type ItemKind, type Layout } from '../facts.ts';
import { looksSensitive } from './sensitive.ts';

/** A session on its way in. Redis spreads one over several keys, so it is written only at the end. */
export interface SessionDraft {
  readonly id: number;
  readonly store: Store;
  readonly owner: number;
  readonly page: number;
  layout: Layout;
  items: number;
  damagedItems: number;
  created?: number | null;
  expires?: number | null;
  /** Seconds. */
  timeout?: number | null;
  locked?: boolean;
  lockDate?: number | null;
  lockLocal?: number | null;
  lockExpires?: number | null;
  lockCookie?: number | null;
  uninitialized?: boolean;
  compressed?: boolean;
  storedSize: number;
  size: number;
  damage?: Damage | null;
}

const numbers = ['id', 'owner', 'page', 'items', 'damagedItems', 'storedSize', 'size'] as const;
const nullables = [
  'created',
  'expires',
  'timeout',
  'lockDate',
  'lockLocal',
  'lockExpires',
  'lockCookie',
] as const;
const flags = ['locked', 'uninitialized', 'compressed'] as const;
const columns = [...numbers, ...nullables, ...flags, 'store layout damage damage_at']
  .join(' ')
  .replace(/[A-Z]/g, '_$&')
  .toLowerCase();

/** Decodes items into entries, and keeps each session's own state beside them. */
export class SessionWriter {
  /** By key id. */
  readonly keyKinds = new Map<number, ItemKind>();
  readonly coreOwners = new Set<number>();
  count = 0;
  readonly #builder: CaseBuilder;
  readonly #sessions: RowWriter;
  readonly #bytes: RowWriter;
  readonly #drafts = { rdb: blankDraft('rdb'), redis: blankDraft('redis') };

  constructor(builder: CaseBuilder) {
    this.#builder = builder;
    this.#sessions = builder.table('asp_sessions', columns);
    this.#bytes = builder.table('asp_bytes', 'entry base64');
  }

  begin(store: Store, layout: Layout, sessionId: string, application: string): SessionDraft {
    const owner = this.#builder.owners.internText(sessionId);
    if (layout === 'core') this.coreOwners.add(owner);
    const page = this.#builder.pages.internText(application);
    if (store === 'rdb') this.#builder.claimRow(owner, 0, page);
    return {
      id: ++this.count,
      store,
      owner,
      page,
      layout,
      items: 0,
      damagedItems: 0,
      storedSize: 0,
      size: 0,
    };
  }

  addItem(session: SessionDraft, item: Item, encoding: Encoding): void {
    const { name, bytes } = item;
    const declared = item.static === 'declared';
    const decoded = declared
      ? scalar(withoutAssemblies(bytes.toString()).split(', ')[0] ?? '', null, { start: 0, end: 0 })
      : decodeItem(bytes, encoding);
    const value = decoded instanceof Damage ? undefined : readable(decoded);
    const json = decoded instanceof Damage ? 'null' : notationOf(decoded, bytes.length);
    const guessed = isGuessed(bytes, encoding);
    const isObject = value !== undefined && value.form !== 'scalar' && !guessed;
    const details: ItemDetails = { session: session.id, encoding };
    if (value?.type) details.type = value.type;
    if (decoded instanceof Damage) Object.assign(details, { damage: decoded.kind, damageAt: decoded.offset });
    if (name === 'SessionStateActions' && json.endsWith('"value__":1}')) session.uninitialized = true;

    const draft = this.#drafts[session.store];
    draft.marks =
      (isObject ? marks.object : 0) |
      (item.static ? marks.static : 0) |
      (value ? 0 : marks.damaged) |
      (looksSensitive(name ?? '', json) ? marks.sensitive : 0) |
      (name === null ? marks.unnamed : 0) |
      (guessed ? marks.guessed : 0);
    draft.owner = session.owner;
    draft.page = session.page;
    draft.key = this.#builder.keys.internText(name ?? '');
    draft.created = session.created ?? null;
    draft.details = { ...details };
    // The database is dated by its last access, and Redis by its expiry.
    const expires = session.expires ?? null;
    draft.time =
      session.store === 'redis' || expires === null ? expires : expires - (session.timeout ?? 0) * 1000;
    const [kind, known] = [itemKindOf(draft.marks, encoding), this.keyKinds.get(draft.key)];
    if (!known || itemKinds.indexOf(kind) < itemKinds.indexOf(known)) this.keyKinds.set(draft.key, kind);
    const text = Buffer.from(json);
    this.#builder.addPart(draft, text, 0, text.length, declared ? 0 : bytes.length);
    if (!declared) this.#bytes.number(this.#builder.entryCount).text(bytes.toString('base64')).endRow();
    session.items++;
    if (!value) session.damagedItems++;
  }

  end(session: SessionDraft): void {
    const { store, layout, damage } = session;
    const row = this.#sessions;
    for (const name of numbers) row.number(session[name]);
    for (const name of nullables) row.number(session[name] ?? null);
    for (const name of flags) row.number(Number(session[name] ?? false));
    row.number(storeCode[store]).text(layout);
    row.text(damage?.kind ?? null);
    row.number(damage?.offset ?? null).endRow();
  }
}

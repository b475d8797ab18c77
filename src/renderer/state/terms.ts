import { common } from '../../../resources/texts/common.ts';
import { entries } from '../../../resources/texts/entries.ts';
import { items } from '../../../resources/texts/items.ts';
import { overview } from '../../../resources/texts/overview.ts';
import { shell } from '../../../resources/texts/shell.ts';
import { currentCase } from './current-case.svelte.ts';

/** Whether the entries are the typed items of whole sessions. */
export const holdsItems = (): boolean => currentCase.summary?.offers.sessions === true;

export const usesRedis = (): boolean =>
  currentCase.summary?.settings.find(({ name }) => name === 'Session.UseKeyValueStore')?.value === true;

const { totals, byKey, byOwnerKind, largestOwners } = overview;

const ofEntries = {
  ...entries,
  owner: common.owner,
  key: common.key,
  totals,
  byKey,
  byOwnerKind,
  largestOwners,
  findHint: shell.findHint,
};

const ofItems = {
  time: items.lastAccess,
  owner: common.session,
  ownerKind: items.sessionKind,
  key: common.item,
  page: common.application,
  value: items.type,
  keyPattern: items.namePattern,
  totals: items.totals,
  byKey: items.byItemKind,
  byOwnerKind: items.bySessionKind,
  largestOwners: items.largestSessions,
  findHint: shell.findItemsHint,
};

/** What the open case's system calls the parts of an entry. */
export const terms = (): typeof ofItems => (holdsItems() ? ofItems : ofEntries);

import { common } from '../../../resources/texts/common.ts';
import { entries } from '../../../resources/texts/entries.ts';
import { items } from '../../../resources/texts/items.ts';
import { currentCase } from './current-case.svelte.ts';

/** Whether the entries are the typed items of whole sessions. */
export const holdsItems = (): boolean => currentCase.summary?.offers.sessions === true;

const ofEntries = { ...entries, owner: common.owner, key: common.key };

const ofItems = {
  time: items.lastAccess,
  owner: items.session,
  ownerKind: items.sessionKind,
  key: common.item,
  page: items.application,
  value: items.type,
};

/** What the open case's system calls the parts of an entry. */
export const terms = (): typeof ofItems => (holdsItems() ? ofItems : ofEntries);

import type { SymptomGuide } from '../../../model/investigation.ts';
import { defineMessages } from '../../../model/message.ts';
import { everyoneLoggedOut } from '../../activity/everyone-logged-out.ts';
import { slow } from '../../activity/slow.ts';
import type { KeyKind } from '../../catalog/key-kind.ts';
import { symptom, type SymptomId } from '../../symptoms.ts';
import { symptomsByKey } from '../incidents.ts';
import type { Inquiry } from '../inquiry.ts';
import type { Trail } from '../trail.ts';
import { apiValueMissing, otherKey } from './api-value.ts';
import { addressesErased, settingsLost } from './editors.ts';
import { filterStuck } from './filter-stuck.ts';
import { filterLost, viewByKey } from './filter.ts';
import { attachmentMissing, passkeyFails, uploadFails } from './handovers.ts';
import { taskBlocked, tasksOverlap } from './locks.ts';
import { loggedOut } from './login.ts';
import { mailFails } from './mail.ts';
import { messageMisplaced, messageMissing } from './notice.ts';
import { announcementReturns, linkSortLost, viewModeLost, wrongLanguage, wrongLayout } from './screens.ts';
import { siteError } from './site-error.ts';
import { stillLoggedIn } from './still-logged-in.ts';
import { wrongUser } from './user-switch.ts';

type Follow = (inquiry: Inquiry) => Trail;

const groups = defineMessages('symptom-group', {
  lists: { en: 'Lists and screens', ja: '一覧・画面' },
  logins: { en: 'Logins', ja: 'ログイン' },
  editing: { en: 'Editing', ja: '編集' },
  server: { en: 'API and server', ja: 'API・サーバ' },
});

export interface Path extends Omit<SymptomGuide, 'id' | 'title'> {
  follow: Follow;
}

const path = (group: keyof typeof groups, follow: Follow, asks: Partial<Path> = {}): Path => ({
  group: groups[group](),
  follow,
  person: 'needed',
  place: false,
  key: false,
  ...asks,
});

const place = { place: true };
const nobody = { person: 'unused' } as const;
const anybody = { person: 'optional' } as const;

/** In the order in which the wizard lists them. */
export const paths: Record<SymptomId, Path> = {
  'filter-lost': path('lists', filterLost, place),
  'filter-stuck': path('lists', filterStuck, place),
  'view-mode-lost': path('lists', viewModeLost, place),
  'link-sort-lost': path('lists', linkSortLost, place),
  'site-error': path('lists', siteError, place),
  'message-missing': path('lists', messageMissing, place),
  'message-misplaced': path('lists', messageMisplaced),
  'wrong-layout': path('lists', wrongLayout),
  'announcement-returns': path('lists', announcementReturns),
  'logged-out': path('logins', loggedOut),
  'everyone-logged-out': path('logins', everyoneLoggedOut, nobody),
  'still-logged-in': path('logins', stillLoggedIn),
  'wrong-user': path('logins', wrongUser, anybody),
  'passkey-fails': path('logins', passkeyFails),
  'wrong-language': path('logins', wrongLanguage),
  'settings-lost': path('editing', settingsLost, place),
  'addresses-erased': path('editing', addressesErased),
  'attachment-missing': path('editing', attachmentMissing, place),
  'api-value-missing': path('server', apiValueMissing, { key: true }),
  'upload-fails': path('server', uploadFails),
  'task-blocked': path('server', taskBlocked, { ...place, ...anybody }),
  'tasks-overlap': path('server', tasksOverlap, { ...place, ...anybody }),
  'mail-fails': path('server', mailFails, nobody),
  slow: path('server', slow, nobody),
};

export const guides = (Object.keys(paths) as SymptomId[]).map((id): SymptomGuide => {
  const { group, person, place, key } = paths[id];
  return { ...symptom(id), group, person, place, key };
});

/** The path for a key that is asked about by name. */
export function pathOfKey({ id, pageScoped }: KeyKind): Pick<Path, 'follow' | 'person' | 'place'> {
  const usual = id === 'view' ? undefined : symptomsByKey[id];
  if (usual) return paths[usual];
  // A lock's name holds its site.
  if (id === 'lock') return { ...paths['task-blocked'], place: false };
  return {
    follow: id === 'view' ? viewByKey : otherKey,
    person: 'needed',
    place: pageScoped || id === 'unknown',
  };
}

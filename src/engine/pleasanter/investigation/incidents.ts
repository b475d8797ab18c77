import type { VerdictOutcome } from '../../model/investigation.ts';
import { oncePer } from '../../model/once-per.ts';
import { pageOf } from '../catalog/index.ts';
import type { KeyKindId } from '../catalog/key-kind.ts';
import { logHasGuids } from '../context/log-extent.ts';
import type { Ledger } from '../history/ledger.ts';
import { reconcile } from '../history/reconcile.ts';
import type { Life, Login, Person, Read, Visit } from '../history/records.ts';
import type { SymptomId } from '../symptoms.ts';
import type { Cure } from './causes/define.ts';
import { curesFor, whyLapsed, whyMissed, type Reason } from './causes/index.ts';
import { lost } from './causes/losses.ts';
import { predatesLog } from './causes/signs.ts';

/** A loss, at the request where the person met it. */
export interface Loss {
  time: number;
  userId: number;
  symptom: SymptomId;
  page: string;
  key: string | undefined;
  outcome: VerdictOutcome;
  /** The cause to name, and every cause that holds. */
  cause: string | null;
  reasons: Reason[];
  certain: boolean;
  /** Each of these changes would have prevented it. */
  cures: Cure[];
}

export const symptomsByKey: Partial<Record<KeyKindId, SymptomId>> = {
  view: 'filter-lost',
  'link-view': 'link-sort-lost',
  'view-mode': 'view-mode-lost',
  message: 'message-missing',
  ticket: 'logged-out',
  'protection-key': 'everyone-logged-out',
  'switch-login': 'wrong-user',
  'site-settings': 'settings-lost',
  'mail-addresses': 'addresses-erased',
  'temp-file': 'attachment-missing',
  'chunked-upload': 'upload-fails',
  'passkey-login': 'passkey-fails',
  'passkey-registration': 'passkey-fails',
  'user-area': 'api-value-missing',
  'smtp-token': 'mail-fails',
  language: 'wrong-language',
  responsive: 'wrong-layout',
  'closed-announcement': 'announcement-returns',
};

function lossAt(visit: Visit, symptom: SymptomId, reasons: Reason[], otherwise: VerdictOutcome): Loss {
  const { time, userId, page } = visit;
  const { cause, possible } = reasons[0] ?? { possible: true };
  const [id, outcome, cures] = [cause?.id ?? null, cause?.outcome ?? otherwise, curesFor(reasons)];
  return {
    time,
    userId,
    symptom,
    page,
    key: undefined,
    cause: id,
    outcome,
    certain: !possible,
    reasons,
    cures,
  };
}

/** The request may have found a value that the log lacks, or one that was kept under another save type. */
function isOpenToDoubt(ledger: Ledger, read: Read, missed: Life): boolean {
  const { first, plan } = ledger;
  if (ledger.holeBetween(missed.since, read.time)) return true;
  if (read.key !== 'View') return false;
  const site = pageOf(read.page).siteId ?? 0;
  if (site > 0 && plan.saveTypes.at(site, missed.since).mayBePerUser) return true;
  // Opening or sorting a list writes back whatever filter it had.
  const { filters, reset, picked } = read.got?.visit?.details ?? {};
  return (
    !(filters ?? reset ?? picked) &&
    read.holder === 'browser' &&
    read.time < first + 2 * plan.study.clock.retention &&
    predatesLog(ledger, read)
  );
}

function missesOf(ledger: Ledger, { reads }: Person): Loss[] {
  return Object.entries(reads).flatMap(([kind, all]) =>
    all.flatMap((read) => {
      const symptom = symptomsByKey[kind as KeyKindId];
      let life = read.missed;
      if (!life || !symptom) return [];
      while (life.next?.value === life.value && life.next.key === life.key && life.next.since < read.time)
        life = life.next;
      const loss = lossAt(read.visit, symptom, whyMissed({ ledger, life, look: read }), 'other-owner');
      // Nothing but the logins that it ended shows when the store lost its data.
      const isInferred = loss.reasons.every(
        ({ cause, possible }) => possible === true || cause === lost.storeLost,
      );
      if (kind === 'message') loss.page = life.visit?.page ?? loss.page;
      loss.key = read.key;
      loss.certain = !isInferred && !isOpenToDoubt(ledger, read, life);
      return loss;
    }),
  );
}

/** Having to log in is no incident after a logout, nor where closing the browser is known to have ended the login. */
export function forcedLogin(ledger: Ledger, login: Login): Loss | undefined {
  const { prompt } = login;
  if (!prompt) return undefined;
  const reasons = whyLapsed({ ledger, login, prompt, time: prompt.visit.time });
  if (reasons.some(({ cause, possible }) => cause.own && !possible)) return undefined;
  const loss = lossAt(prompt.visit, 'logged-out', reasons, 'removed');
  return {
    ...loss,
    userId: login.browser.userId,
    page: '',
    certain:
      (prompt.stayedOpen || (login.remembered === true && !prompt.early)) &&
      !ledger.holeBetween(login.last.time, prompt.visit.time),
  };
}

function errorsOf({ failures }: Person): Loss[] {
  return failures.flatMap(({ visit, fault }) => {
    const cause = fault === 'primary-key' ? 'write-race' : fault;
    return cause && visit.userId
      ? { ...lossAt(visit, 'site-error', [], 'duplicate'), cause, certain: true }
      : [];
  });
}

function jobsOf({ jobs }: Ledger): Loss[] {
  return jobs.flatMap(({ visit, blockedBy }) =>
    blockedBy ? { ...lossAt(visit, 'task-blocked', [], 'readable'), cause: 'held-lock', certain: true } : [],
  );
}

/** Every loss in the ledger, oldest first. */
export const lossesIn = oncePer((ledger: Ledger): Loss[] => {
  const { replica } = ledger.plan.study;
  const isShifted = reconcile(ledger)?.suggests.some(
    (each) => each === 'unrelated' || each === 'zones-differ',
  );
  const isFollowed = logHasGuids(replica) && !isShifted;
  const losses = [...ledger.people.values()]
    .flatMap((person) => [
      ...missesOf(ledger, person),
      ...person.logins.flatMap((login) => forcedLogin(ledger, login) ?? []),
      ...errorsOf(person),
    ])
    .concat(jobsOf(ledger))
    .sort((a, b) => a.time - b.time);
  if (!isFollowed) for (const loss of losses) loss.certain &&= loss.symptom === 'site-error';
  return losses;
});

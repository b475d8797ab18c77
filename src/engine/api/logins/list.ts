import type { LiveLogin, LoginBasis, Whose } from '../../model/logins.ts';
import { defineMessages, type Message } from '../../model/message.ts';
import { oncePer } from '../../model/once-per.ts';
import { plain, type Plain } from '../../model/tagged.ts';
import { isCalendarTime, wallIso } from '../../model/wall-time.ts';
import { offered } from '../../applications.ts';
import type { OpenCase } from '../open-case.ts';
import { resolveOne } from '../views/filter.ts';

const bases: Record<LoginBasis, () => Message> = defineMessages('login-basis', {
  both: { en: 'Ticket and log agree', ja: '認証チケットとログが一致' },
  inferred: { en: 'Browser inferred', ja: 'ブラウザは推定' },
  store: { en: 'Ticket only', ja: '認証チケットのみ' },
  log: { en: 'Inferred from the log', ja: 'ログからの推定' },
});

type Time = 'since' | 'lastRequest' | 'expires';

export interface LoginRow extends Omit<LiveLogin, Time>, Record<Time, Plain | null> {
  certain: boolean;
  basisLabel: Message;
}

const timeText = (time: number | null) =>
  time !== null && isCalendarTime(time) ? plain(wallIso(time)) : null;

export const loginRow = (login: LiveLogin): LoginRow => ({
  ...login,
  since: timeText(login.since),
  lastRequest: timeText(login.lastRequest),
  expires: timeText(login.expires),
  certain: login.basis === 'both',
  basisLabel: bases[login.basis](),
});

/** Expects the log to have been replayed. Paging and searching ask for the same list again and again. */
const loginsIn = oncePer(({ application, study }: OpenCase) => offered(application, 'logins').live(study));

/** A ticket's login names a person even in a case that has no Users table. */
export function whoIs(open: OpenCase, user: number | string, exactly = false): Whose {
  const logins = loginsIn(open);
  const typed = String(user).toLowerCase();
  const isListed = typeof user === 'number' || open.study.findUsers(user, 1).some(({ exact }) => exact);
  const named = isListed ? undefined : logins.find(({ login }) => login?.text.toLowerCase() === typed);
  const person = named ? named.person : resolveOne(open.study, 'user', user, exactly);
  const { login } = named ?? logins.find((each) => each.person === person && each.login) ?? {};
  return { person, login: login?.text ?? null };
}

export interface LoginFilter {
  /** An id, or else a login, name or alias. */
  user?: number | string | undefined;
  /** Part of a name, login, address or browser. */
  search?: string | undefined;
}

export function chosenLogins(open: OpenCase, { user, search = '' }: LoginFilter): LiveLogin[] {
  const whose = user === undefined ? undefined : whoIs(open, user);
  const fold = (text: string) => text.normalize('NFKC').toLowerCase().replace(/\s/g, '');
  const sought = fold(search);
  const isTheirs = ({ person, login }: LiveLogin) =>
    !whose ||
    (person === null
      ? login?.text.toLowerCase() === (whose.login?.toLowerCase() ?? null)
      : person === whose.person);
  const isFound = ({ user: name, login, address, browser }: LiveLogin) =>
    !sought || [name, login, address, browser].some((each) => each && fold(each.text).includes(sought));
  return loginsIn(open).filter((login) => isTheirs(login) && isFound(login));
}

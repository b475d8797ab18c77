import type { Message } from '../../model/message.ts';
import { offered } from '../../applications.ts';
import type { Answers, CallContext } from '../feature.ts';
import type { OpenCase } from '../open-case.ts';
import { pageLimit, withinPage } from '../results.ts';
import { chosenLogins, loginRow, type LoginFilter, type LoginRow } from './list.ts';

export interface LoginPage {
  rows: LoginRow[];
  total: number;
  people: number;
  /** What the list cannot show. */
  limits: Message[];
}

type Asked = LoginFilter & { offset?: number; limit?: number };

export interface LoginCalls {
  /** Who was logged in at the capture, newest first, and at most 500 rows. */
  logins(request: Asked): Promise<LoginPage>;
}

export function loginPage(open: OpenCase, { offset = 0, limit = pageLimit, ...filter }: Asked): LoginPage {
  const { application, study } = open;
  const logins = chosenLogins(open, filter);
  return {
    rows: logins.slice(offset, offset + withinPage(limit)).map(loginRow),
    total: logins.length,
    people: new Set(logins.map(({ person, user }) => person ?? user.text.toLowerCase())).size,
    limits: offered(application, 'logins').limits(study),
  };
}

export const loginCalls = ({ holder }: CallContext): Answers<LoginCalls> => ({
  logins: async (request) => loginPage(await holder.withHistory(), request),
});

import type { Route } from '../../route.ts';
import type { Act } from '../scene.ts';
import { accountActs } from './accounts.ts';
import { jobActs } from './jobs.ts';
import { listActs } from './lists.ts';
import { noticeActs } from './notices.ts';
import { valueActs } from './values.ts';

const acts = [...listActs, ...noticeActs, ...valueActs, ...accountActs, ...jobActs];

export const actsOf = ({ controller, action }: Route): Act[] =>
  acts.flatMap(([name, actions, act]) => (name === controller && actions.includes(action) ? [act] : []));

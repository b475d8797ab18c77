import { endSwitch, signOut, switchKey } from '../../simulator/pipeline/logins.ts';
import { set } from '../../simulator/set.ts';
import type { Act, Acts } from '../scene.ts';

const logout: Act = ({ stage, logins, visit, loaded }) => {
  const { browser } = visit.session;
  const login = browser && logins.of(browser);
  if (login) login.logout = visit;
  browser?.breaks.push({ why: 'logout', time: visit.time, visit });
  signOut(stage, browser ? browser.cookies : { session: null, login: null }, loaded.context);
};

const switchUser: Act = (scene) => {
  const { stage, visit, loaded } = scene;
  const { browser } = visit.session;
  if (!browser) return;
  set(stage.store, loaded.context, switchKey, stage.loginOf(visit.route.id));
  scene.wrote('switch-login', stage.lives.latest, browser.userId);
  stage.switchedClients.set(stage.ledger.clientOf(browser), browser);
};

export const accountActs: Acts = [
  ['users', ['logout'], logout],
  ['users', ['switchuser'], switchUser],
  [
    'users',
    ['returnoriginaluser'],
    ({ stage, loaded }) => {
      endSwitch(stage, loaded.context);
    },
  ],
];

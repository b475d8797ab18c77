import { defineMessages, type Message } from '../../model/message.ts';
import type { SymptomId } from '../symptoms.ts';
import type { Cause } from './cause.ts';
import * as caches from './causes/caches.ts';
import * as cookies from './causes/cookies.ts';
import * as growth from './causes/growth.ts';
import * as ids from './causes/ids.ts';
import * as losses from './causes/losses.ts';
import * as places from './causes/places.ts';
import * as saving from './causes/saving.ts';
import * as startUp from './causes/start-up.ts';
import * as strangers from './causes/strangers.ts';
import * as waiting from './causes/waiting.ts';
import type { Scope } from './inquiry.ts';
import type { StepId } from './step-names.ts';

const groups = defineMessages('aspnet.symptom-group', {
  speed: { en: 'Speed and size', ja: '速度と容量' },
  loss: { en: 'Lost data', ja: 'データの消失' },
  identity: { en: 'Session ids', ja: 'セッション ID' },
});

export const userRemedies = defineMessages<SymptomId>('aspnet.user-remedy', {
  'requests-slow': {
    en: 'Please avoid working in several tabs at once. If a page hangs, close the browser and open it again.',
    ja: '複数のタブでの同時操作を避けてください。応答がないときは、ブラウザを閉じて開き直してください。',
  },
  'session-lost': {
    en: 'Please log in again, and save your work before a long pause.',
    ja: 'ログインし直してください。長く離席する前に、作業内容を保存してください。',
  },
  'changes-lost': {
    en: 'Please make the change again in one tab, and wait for it to finish. If it is still lost, the site itself must be fixed.',
    ja: '1 つのタブでもう一度変更し、完了するまでお待ちください。それでも反映されない場合は、サイト側の修正が必要です。',
  },
  'id-changes': {
    en: 'Please open the site by its usual address, and move about by its own links. If it uses cookies, allow them.',
    ja: 'サイトは通常のアドレスから開き、サイト内のリンクで移動してください。Cookie を使うサイトでは、Cookie を許可してください。',
  },
  'database-grows': { en: 'There is nothing that users need to do.', ja: 'ユーザ側での対処は不要です。' },
  'wrong-session': {
    en: 'Please log out, close the browser, and do not pass on the page’s address.',
    ja: 'ログアウトしてブラウザを閉じてください。ページのアドレスは他の人に渡さないでください。',
  },
});

export interface Path {
  group: Message;
  scope: Scope;
  /** Whether something is lost, so that the verdict names a `cause`. */
  isLoss?: boolean;
  steps: [StepId, ...Cause[]][];
}

/** Causes that ASP.NET Core cannot have go unmentioned there, where they would read as tested and ruled out. */
const classic = (...causes: Cause[]): Cause[] =>
  causes.map((cause) => ({
    ...cause,
    appliesTo: (inquiry, isAnswered) =>
      inquiry.system !== 'core' && (cause.appliesTo?.(inquiry, isAnswered) ?? true),
  }));

const inBrowser = [
  cookies.plainHttp,
  cookies.sameSite,
  cookies.hostChange,
  cookies.cookiePath,
  cookies.cookieWithheld,
];

export const paths: Record<SymptomId, Path> = {
  'requests-slow': {
    group: groups.speed(),
    scope: 'stored',
    steps: [
      ['lock', waiting.hungRequest, waiting.longRequest],
      ['queue', waiting.embeddedWriter, waiting.parallelRequests],
      ['size', waiting.heavySession, waiting.needlessWork],
      ['calls', waiting.staticTouches, growth.blockingCleanUp, waiting.busyStore],
      ['process', waiting.crowded, waiting.apartment],
    ],
  },
  'session-lost': {
    isLoss: true,
    group: groups.loss(),
    scope: 'id',
    steps: [
      [
        'id',
        startUp.order,
        startUp.consent,
        ...inBrowser,
        ...classic(ids.droppedUrlId),
        cookies.unsharedKeys,
      ],
      [
        'application',
        ...classic(places.unstartable, places.siteNumbers, places.providerVersions),
        places.twoApplications,
      ],
      [
        'store',
        caches.twoNodes,
        caches.storeDown,
        ...classic(
          places.farm,
          places.localStateServer,
          places.repartitioned,
          places.overruledAddress,
          places.listedPartitions,
        ),
      ],
      ['process', ...classic(losses.restart, waiting.crowded), caches.emptiedCache, losses.eviction],
      ['lifetime', losses.idle, cookies.cookieExpired, losses.unreadable, losses.notInStore],
    ],
  },
  'changes-lost': {
    isLoss: true,
    group: groups.loss(),
    scope: 'stored',
    steps: [
      ['access', saving.readOnlyWrite, saving.noAccess],
      ['ending', saving.failedRequest],
      ['holding', waiting.hungRequest, saving.takenOver],
      ['overwriting', saving.lastWriter],
      [
        'store',
        caches.twoNodes,
        caches.storeDown,
        ...classic(places.farm, places.localStateServer, places.siteNumbers, places.providerVersions),
      ],
    ],
  },
  'id-changes': {
    isLoss: true,
    group: groups.identity(),
    scope: 'id',
    steps: [
      ['mode', ...classic(ids.sessionsOff), startUp.order],
      ['firstWrite', ids.nothingStored, ids.unsavedFirstWrite],
      ['cookie', startUp.consent, ...inBrowser],
      ['url', ids.droppedUrlId],
      ['reading', ...classic(ids.ownIdManager), cookies.unsharedKeys],
    ],
  },
  'database-grows': {
    group: groups.speed(),
    scope: 'store',
    steps: [
      ['cleanUp', growth.noCleanUp, growth.cacheBacklog, growth.noExpiry],
      ['timeout', growth.longTimeout, growth.neverEnded],
      ['number', growth.emptySessions],
      ['size', growth.bulkySessions],
      ['files', growth.transactionLog],
    ],
  },
  'wrong-session': {
    group: groups.identity(),
    scope: 'id',
    steps: [
      ['url', strangers.sharedLink],
      ['browser', strangers.sharedBrowser, strangers.stolenId],
      ['reading', ids.ownIdManager],
      ['elsewhere', strangers.cachedResponse, strangers.staticField],
      ['intruder', strangers.openDatabase, strangers.strongLogin, strangers.openStateServer],
    ],
  },
};

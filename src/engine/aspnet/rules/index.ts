import { lostCookie } from '../../case/recordings/lost-cookie.ts';
import type { Rule } from '../../model/finding.ts';
import type { AspNetStudy } from '../study.ts';
import { symptom } from '../symptoms.ts';
import { apartmentObject } from './apartment-object.ts';
import { clearPassword } from './clear-password.ts';
import { cookielessIdManager } from './cookieless-id-manager.ts';
import { crowdedProcess } from './crowded-process.ts';
import { damagedSession } from './damaged-session.ts';
import { defaultStatePort } from './default-state-port.ts';
import { disabledSessionUse } from './disabled-session-use.ts';
import { dominantItem } from './dominant-item.ts';
import { embeddedLock } from './embedded-lock.ts';
import { fleetingKeys } from './fleeting-keys.ts';
import { forcedSave } from './forced-save.ts';
import { hardCodedPartitions } from './hard-coded-partitions.ts';
import { heavyClass } from './heavy-class.ts';
import { heldSessionLock } from './held-session-lock.ts';
import { idInUrl } from './id-in-url.ts';
import { impersonatedConnection } from './impersonated-connection.ts';
import { inProcessStore } from './in-process-store.ts';
import { insecureCookie } from './insecure-cookie.ts';
import { lockingByDefault } from './locking-by-default.ts';
import { lockingController } from './locking-controller.ts';
import { loggedFailure } from './logged-failure.ts';
import { longTimeout } from './long-timeout.ts';
import { misplacedResolver } from './misplaced-resolver.ts';
import { misplacedSession } from './misplaced-session.ts';
import { missingLogout } from './missing-logout.ts';
import { mixedProviderVersions } from './mixed-provider-versions.ts';
import { needlessHandlerLock } from './needless-handler-lock.ts';
import { needlessLock } from './needless-lock.ts';
import { needlessSession } from './needless-session.ts';
import { oversizedSession } from './oversized-session.ts';
import { postbackOnlyWrite } from './postback-only-write.ts';
import { privilegedLogin } from './privileged-login.ts';
import { queuedRequests } from './queued-requests.ts';
import { reachableDatabase } from './reachable-database.ts';
import { readOnlyWrite } from './read-only-write.ts';
import { remoteStateServer } from './remote-state-server.ts';
import { restrictedCookie } from './restricted-cookie.ts';
import { reusedExpiredId } from './reused-expired-id.ts';
import { scriptReadableCookie } from './script-readable-cookie.ts';
import { serializedObject } from './serialized-object.ts';
import { sessionLoop } from './session-loop.ts';
import { singleStore } from './single-store.ts';
import { splitSession } from './split-session.ts';
import { staleSessionLock } from './stale-session-lock.ts';
import { staticFileTouch } from './static-file-touch.ts';
import { storedSecret } from './stored-secret.ts';
import { ruleOf } from './support/ask.ts';
import { unboundId } from './unbound-id.ts';
import { undeletedSession } from './undeleted-session.ts';
import { unessentialCookie } from './unessential-cookie.ts';
import { unpinnedFarm } from './unpinned-farm.ts';
import { unsharedCache } from './unshared-cache.ts';
import { unstartableConfig } from './unstartable-config.ts';

/** In the checklist's order. */
export const rules: Rule<AspNetStudy>[] = [
  needlessSession,
  needlessLock,
  postbackOnlyWrite,
  lockingByDefault,
  needlessHandlerLock,
  disabledSessionUse,
  readOnlyWrite,
  staticFileTouch,
  cookielessIdManager,
  oversizedSession,
  embeddedLock,
  serializedObject,
  dominantItem,
  heavyClass,
  sessionLoop,
  forcedSave,
  apartmentObject,
  ruleOf(crowdedProcess),
  inProcessStore,
  ruleOf(unpinnedFarm),
  singleStore,
  misplacedResolver,
  ruleOf(hardCodedPartitions),
  scriptReadableCookie,
  idInUrl,
  reusedExpiredId,
  unboundId,
  longTimeout,
  missingLogout,
  insecureCookie,
  privilegedLogin,
  impersonatedConnection,
  clearPassword,
  ruleOf(reachableDatabase),
  remoteStateServer,
  defaultStatePort,
  staleSessionLock,
  undeletedSession,
  storedSecret,
  unstartableConfig,
  heldSessionLock,
  splitSession,
  mixedProviderVersions,
  damagedSession,
  lockingController,
  restrictedCookie,
  misplacedSession,
  unessentialCookie,
  unsharedCache,
  fleetingKeys,
  lostCookie([symptom('session-lost'), symptom('id-changes')]),
  queuedRequests,
  loggedFailure,
];

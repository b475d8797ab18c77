import { badRetention } from './bad-retention.ts';
import { badTicket } from './bad-ticket.ts';
import { clockMismatch } from './clock-mismatch.ts';
import { defaultAesKey } from './default-aes-key.ts';
import { duplicateKey } from './duplicate-key.ts';
import { expiringKeyRing } from './expiring-key-ring.ts';
import { expiringUserView } from './expiring-user-view.ts';
import { exposedSecrets } from './exposed-secrets.ts';
import { guidChurn } from './guid-churn.ts';
import { heldLock } from './held-lock.ts';
import { ineffectiveLock } from './ineffective-lock.ts';
import { insecureCookies } from './insecure-cookies.ts';
import { keyCollision } from './key-collision.ts';
import { lingeringMessage } from './lingering-message.ts';
import { misplacedView } from './misplaced-view.ts';
import { lostCookie } from './lost-cookie.ts';
import { missedRemoval } from './missed-removal.ts';
import { orphanedUserData } from './orphaned-user-data.ts';
import { pagelessView } from './pageless-view.ts';
import { severalNodes } from './several-nodes.ts';
import { splitKey } from './split-key.ts';
import { staleDraft } from './stale-draft.ts';
import { staleLock } from './stale-lock.ts';
import { stalledCleanup } from './stalled-cleanup.ts';
import type { PleasanterRule } from './support/define-rule.ts';
import { switchedBackend } from './switched-backend.ts';
import { unreadableUserArea } from './unreadable-user-area.ts';
import { userSwitch } from './user-switch.ts';
import { writeRace } from './write-race.ts';

export const rules: PleasanterRule[] = [
  duplicateKey,
  pagelessView,
  unreadableUserArea,
  splitKey,
  ineffectiveLock,
  expiringKeyRing,
  expiringUserView,
  missedRemoval,
  heldLock,
  staleLock,
  clockMismatch,
  stalledCleanup,
  guidChurn,
  severalNodes,
  staleDraft,
  misplacedView,
  lingeringMessage,
  userSwitch,
  badTicket,
  writeRace,
  keyCollision,
  switchedBackend,
  orphanedUserData,
  badRetention,
  exposedSecrets,
  insecureCookies,
  defaultAesKey,
  lostCookie,
];

import type { Operation } from '../script/operation.ts';
import * as credentials from './credentials.ts';
import * as editors from './editors.ts';
import * as files from './files.ts';
import * as lists from './lists.ts';
import * as locks from './locks.ts';
import * as logins from './logins.ts';
import * as records from './records.ts';
import { apiOperation } from './sessions-api.ts';
import * as store from './store-operations.ts';
import * as surroundings from './surroundings.ts';

/** In the order in which the window offers them. */
export const operations: Operation[] = [
  logins.loginOperation,
  lists.openListOperation,
  lists.filterOperation,
  lists.resetOperation,
  records.openRecordOperation,
  records.saveRecordOperation,
  records.sortLinkOperation,
  files.attachmentOperation,
  apiOperation,
  records.requestOperation,
  logins.logoutOperation,
  logins.closeBrowserOperation,
  editors.siteSettingsOperation,
  editors.userEditorOperation,
  logins.switchUserOperation,
  logins.endSwitchOperation,
  credentials.passkeyOperation,
  files.chunkOperation,
  lists.mcpOperation,
  surroundings.waitOperation,
  surroundings.nightOperation,
  surroundings.restartOperation,
  surroundings.siteOperation,
  surroundings.userOperation,
  credentials.mailOperation,
  store.contextOperation,
  store.getOperation,
  store.setOperation,
  store.removeOperation,
  store.abandonOperation,
  store.cleanUpOperation,
  locks.lockOperation,
  locks.refreshOperation,
  locks.unlockOperation,
];

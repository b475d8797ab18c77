import { binarySettings } from './binary-settings.ts';
import { chunkedUpload } from './chunked-upload.ts';
import { closedAnnouncement } from './closed-announcement.ts';
import { disableSiteCreatorPermission } from './disable-site-creator-permission.ts';
import { exceptionSite } from './exception-site.ts';
import { exportFormat } from './export.ts';
import { language } from './language.ts';
import { lastAccessTime } from './last-access-time.ts';
import { linkView } from './link-view.ts';
import { lock } from './lock.ts';
import { mailAddresses } from './mail-addresses.ts';
import { message } from './message.ts';
import { monitorChangesColumns } from './monitor-changes-columns.ts';
import { passkeyLogin } from './passkey-login.ts';
import { passkeyRegistration } from './passkey-registration.ts';
import { protectionKey } from './protection-key.ts';
import { responsive } from './responsive.ts';
import { siteSettings } from './site-settings.ts';
import { smtpToken } from './smtp-token.ts';
import { startTime } from './start-time.ts';
import { switchLogin } from './switch-login.ts';
import { switchTenant } from './switch-tenant.ts';
import { tempFile } from './temp-file.ts';
import { tenantSettings } from './tenant-settings.ts';
import { ticket } from './ticket.ts';
import { titleColumns } from './title-columns.ts';
import { trialLicense } from './trial-license.ts';
import { unknownKey } from './unknown.ts';
import { userArea } from './user-area.ts';
import { userSettings } from './user-settings.ts';
import { view } from './view.ts';
import { viewMode } from './view-mode.ts';

/** In the catalog's order. */
export const definedKeys = [
  view,
  linkView,
  viewMode,
  siteSettings,
  monitorChangesColumns,
  titleColumns,
  exportFormat,
  disableSiteCreatorPermission,
  mailAddresses,
  userSettings,
  tenantSettings,
  binarySettings,
  startTime,
  lastAccessTime,
  message,
  responsive,
  language,
  closedAnnouncement,
  exceptionSite,
  switchLogin,
  switchTenant,
  tempFile,
  chunkedUpload,
  passkeyRegistration,
  passkeyLogin,
  userArea,
  ticket,
  lock,
  protectionKey,
  smtpToken,
  trialLicense,
  unknownKey,
];

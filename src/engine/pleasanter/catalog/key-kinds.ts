import type { KeyKind } from './key-kind.ts';
import { binarySettings } from './keys/binary-settings.ts';
import { chunkedUpload } from './keys/chunked-upload.ts';
import { closedAnnouncement } from './keys/closed-announcement.ts';
import { disableSiteCreatorPermission } from './keys/disable-site-creator-permission.ts';
import { exceptionSite } from './keys/exception-site.ts';
import { exportFormat } from './keys/export.ts';
import { language } from './keys/language.ts';
import { lastAccessTime } from './keys/last-access-time.ts';
import { linkView } from './keys/link-view.ts';
import { lock } from './keys/lock.ts';
import { mailAddresses } from './keys/mail-addresses.ts';
import { message } from './keys/message.ts';
import { monitorChangesColumns } from './keys/monitor-changes-columns.ts';
import { passkeyLogin } from './keys/passkey-login.ts';
import { passkeyRegistration } from './keys/passkey-registration.ts';
import { protectionKey } from './keys/protection-key.ts';
import { responsive } from './keys/responsive.ts';
import { siteSettings } from './keys/site-settings.ts';
import { smtpToken } from './keys/smtp-token.ts';
import { startTime } from './keys/start-time.ts';
import { switchLogin } from './keys/switch-login.ts';
import { switchTenant } from './keys/switch-tenant.ts';
import { tempFile } from './keys/temp-file.ts';
import { tenantSettings } from './keys/tenant-settings.ts';
import { ticket } from './keys/ticket.ts';
import { titleColumns } from './keys/title-columns.ts';
import { trialLicense } from './keys/trial-license.ts';
import { unknownKey } from './keys/unknown.ts';
import { userArea } from './keys/user-area.ts';
import { userSettings } from './keys/user-settings.ts';
import { view } from './keys/view.ts';
import { viewMode } from './keys/view-mode.ts';

/** In the catalog's order. */
export const keyKinds: KeyKind[] = [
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

const byName = new Map(
  keyKinds.flatMap((kind) => (typeof kind.name === 'string' ? [[kind.name, kind]] : [])),
);

export const keyKindOf = (key: string): KeyKind =>
  byName.get(key) ?? keyKinds.find(({ name }) => typeof name !== 'string' && name.test(key)) ?? unknownKey;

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
export const keyKindsById = {
  view,
  'link-view': linkView,
  'view-mode': viewMode,
  'site-settings': siteSettings,
  'monitor-changes-columns': monitorChangesColumns,
  'title-columns': titleColumns,
  export: exportFormat,
  'disable-site-creator-permission': disableSiteCreatorPermission,
  'mail-addresses': mailAddresses,
  'user-settings': userSettings,
  'tenant-settings': tenantSettings,
  'binary-settings': binarySettings,
  'start-time': startTime,
  'last-access-time': lastAccessTime,
  message,
  responsive,
  language,
  'closed-announcement': closedAnnouncement,
  'exception-site': exceptionSite,
  'switch-login': switchLogin,
  'switch-tenant': switchTenant,
  'temp-file': tempFile,
  'chunked-upload': chunkedUpload,
  'passkey-registration': passkeyRegistration,
  'passkey-login': passkeyLogin,
  'user-area': userArea,
  ticket,
  lock,
  'protection-key': protectionKey,
  'smtp-token': smtpToken,
  'trial-license': trialLicense,
  unknown: unknownKey,
};

export const keyKinds: KeyKind[] = Object.values(keyKindsById);

const byName = new Map(
  keyKinds.flatMap((kind) => (typeof kind.name === 'string' ? [[kind.name, kind]] : [])),
);

export const keyKindOf = (key: string): KeyKind =>
  byName.get(key) ?? keyKinds.find(({ name }) => typeof name !== 'string' && name.test(key)) ?? unknownKey;

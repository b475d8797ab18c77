import { personal, secret, shown, type Labelled } from '../../model/tagged.ts';
import { idIn } from './values/json.ts';

const setOf = (names: string): ReadonlySet<string> => new Set(names.split(/\s+/));

const controllers = setOf(`admins admintasks api_depts api_groups api_items api_users backgroundjobs
  backgroundtasks binaries cspreport demo demos depts errors exportsettings extended extensions formbinaries
  forms groups items mcplogs outgoingmails parameters passkeys permissions publishbinaries publishes
  registrations reminderschedules resources sessions syslogs tenants users utility versions`);

export const isController = (name: string): boolean => controllers.has(name);

const actions = setOf(`index new edit get set create update upsert copy move delete restore physicaldelete
  history histories search gridrows trashbox trashboxgridrows linktable calendar crosstab gantt burndown
  timeseries analy kamban imagelib import export bulkupdate bulkupsert bulkdelete bulkmove createsite getsite
  updatesite deletesite updatesitesettings setsitesettings synchronizesummaries upload download downloadtemp
  deletetemp show showtemp siteimageicon siteimagethumbnail send login logout authenticate samllogin switchuser
  returnoriginaluser changepassword addmailaddress deletemailaddresses editapi createapikey closeannouncement
  makecredentialoptions makecredential responsive scripts styles notfound internalservererror badrequest healthz
  mcp`);

const numberedPage = /^(?:(items|publishes|binaries|forms)\/(\d{1,18})(?:\/trashbox)?|users\/\d{1,10})$/;

/** The Page of the trial licence, which no request has. */
const trialPage = 'Info';

/** Whether a Page has one of Pleasanter's own forms, and the site that it stands for. */
export function pageOf(page: string): { plain: boolean; siteId: number | null } {
  const parts = numberedPage.exec(page);
  if (!parts) return { plain: page === '' || page === trialPage || controllers.has(page), siteId: null };
  const siteId = idIn(parts[2] ?? '');
  return { plain: true, siteId: siteId === 0 ? null : siteId };
}

function isKnownSegment(segment: string): boolean {
  const name = segment.toLowerCase();
  return name === 'api' || controllers.has(name) || actions.has(name) || /^\d{0,18}$/.test(name);
}

/** A GUID, a long run of token characters, or parameters, which may carry a key. */
const mayGrantAccess = (segment: string): boolean =>
  /[\da-f]{16}|[\w+~-]{32}|[?#;=]/i.test(segment) || (/[\w+~-]{20}/.test(segment) && /\d/.test(segment));

/** A logged URL path. Anyone can request any path, so only Pleasanter's own words are plain. */
export function pathOf(path: string): Labelled {
  const segments = path.split('/');
  const unknown = segments.filter((segment) => !isKnownSegment(segment));
  if (unknown.length === 0) return shown(path, { code: true });
  if (!unknown.some(mayGrantAccess)) return personal('text', path, { code: true });
  const route = path.replace(/[?#].*/s, '').split('/');
  const alias = route.map((segment) => (isKnownSegment(segment) ? segment : '…')).join('/');
  return secret(path, { code: true, alias });
}

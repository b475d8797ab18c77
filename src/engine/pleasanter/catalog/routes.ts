import { personal, secret, shown, type Labelled } from '../../model/tagged.ts';
import { idIn } from './values/json.ts';

const setOf = (names: string): ReadonlySet<string> => new Set(names.split(/\s+/));

const controllers = setOf(`admins admintasks api_depts api_groups api_items api_users backgroundjobs
  backgroundtasks binaries cspreport demo demos depts errors exportsettings extended extensions formbinaries
  forms groups items mcplogs outgoingmails parameters passkeys permissions publishbinaries publishes
  registrations reminderschedules resources sessions syslogs tenants users utility versions`);

export const isController = (name: string): boolean => controllers.has(name);

/** A redacted case keeps only these, so every action that a rule or the wizard looks for must be here. */
const actions = setOf(`addmailaddress analy approval approvalrequest authenticate badrequest bulkcancel
  bulkdelete bulkmove bulknextjob bulkprocess bulkupdate bulkupdateselectchanged bulkupsert burndown
  burndownrecorddetails calendar cancel cancelnewrow challenge changepassword changepasswordatlogin
  changetitle changetitledialog closeannouncement columnaccesscontrol copy copyrow copysitepackage create
  createapikey createbytemplate createlink createsite crosstab currentchildren currentmembers dashboardpart
  dashboardpartlayout delete deleteapikey deletebulk deletecomment deletehistory deleteimage deletelog
  deletemailaddresses deletesite deletesiteimage deletetemp deletetenantimage deleteusertemplate do download
  downloadtemp edit editapi editseparatesettings emptyusername export exportandmailnotify exportcrosstab
  exportmultilinguallabels exportsitepackage forceunlocktable gantt get getassertionoptions getclosestsiteid
  getdestinations getlicenseinfo getsite getstream gridrows healthz histories history imagelib imagelibnext
  import importmultilinguallabels importsitepackage importusertemplate index indexjson internalservererror
  invalidipaddress invalidssocode kamban linktable locktable login loginidalreadyuse logout makeassertion
  makecredential makecredentialoptions mcp move movesitemenu movetargets movetargetssourcecolumns multiupload
  new newongrid nextjob notfound openanalypartdialog openbulkupdateselectordialog openchangepassworddialog
  opencolumnaccesscontroldialog openeditusertemplatedialog openexportselectordialog
  openexportsitepackagedialog openimportsitepackagedialog openpermissionforcreatingdialog
  openpermissionforupdatingdialog openpermissionsdialog opensetdaterangedialog opensetnumericrangedialog
  parametersyntaxerror pdf permissionforrecord physicaldelete previewtemplate rebuildsearchindexes register
  relatingdropdown reloadparameters reloadrow remind reply resetpassword responsive restart restore
  restorefromhistory resume returnoriginaltenant returnoriginaluser samllogin samlloginfailed scripts search
  searchcolumnaccesscontrol searchdropdown searchpermissionelements searchusertemplate selectablechildren
  selectablemembers selectedids selectsearchdropdown send separate serverscripterror set setbgserverscript
  setcolumnaccesscontrol setpermissionforcreating setpermissionforupdating setpermissions setscimtoken
  setsitesettings setstartguide show showtemp siteimageicon siteimagethumbnail sitemenu smartdesign
  sortsitemenu sql styles suspend switchtenant switchuser syncbyldap synchronizeformulas synchronizesummaries
  synchronizetitles templates tenantimagelogo timeseries trashbox trashboxgridrows unlockrecord unlocktable
  update updatebycalendar updatebygrid updatebykamban updatesite updatesiteimage updatesitesettings
  updatesmartdesign updatetenantimage updateusertemplate upload uploadimage upsert userdisabled userlockout
  visualizesettings`);

/** Beside `users` and `groups`, what follows `/scim/v2`, which has routes of its own. */
const scimWords = setOf('scim v2 resourcetypes schemas serviceproviderconfig');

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
  return [controllers, actions, scimWords].some((words) => words.has(name)) || /^(api|\d{0,18})$/.test(name);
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

// What loading derives from a site's files. The only free text in it is the paths of those files.

import type { CoreSite } from './core/facts.ts';
import type { Place, SameSite, Stated } from './stated.ts';

export type Access = 'True' | 'ReadOnly' | 'False';
export type Mode = 'Off' | 'InProc' | 'StateServer' | 'SQLServer' | 'Custom';
export type Cookieless = 'UseCookies' | 'UseUri' | 'UseDeviceProfile' | 'AutoDetect';
export type Section = 'sessionState' | 'httpCookies' | 'pages' | 'modules' | 'connectionStrings';

export interface SqlConnection {
  login: 'sa' | 'integrated' | 'other';
  namesDatabase: boolean;
}

export type PasswordHolder = 'sessionState' | 'connectionStrings' | 'appSettings' | 'provider';

/** The configuration in force in the site's root, or in a part of the site that changes it. */
export interface Config {
  isRoot: boolean;
  /** Sections that are encrypted, or in a file that is missing or malformed. Their settings here mean nothing. */
  unread: Section[];
  mode: Stated<Mode>;
  /** Minutes. */
  timeout: Stated<number>;
  cookieless: Stated<Cookieless>;
  regeneratesId: Stated<boolean>;
  usesHostingIdentity: Stated<boolean>;
  allowsCustomDatabase: Stated<boolean>;
  hasIdManager: Stated<boolean>;
  hasResolver: Stated<boolean>;
  hasSqlString: Stated<boolean>;
  hasStateString: Stated<boolean>;
  /** Whether `customProvider` names one of the providers. */
  hasProvider: Stated<boolean>;
  /** That of the mode or provider in use, if it has one and it could be read. */
  sql: Stated<SqlConnection> | null;
  stateServer: Stated<{ isRemote: boolean; hasDefaultPort: boolean }> | null;
  passwords: Stated<PasswordHolder>[];
  httpOnly: Stated<boolean>;
  requiresSsl: Stated<boolean>;
  /** That of the session cookie. A case of format 1 lacks it. */
  sameSite?: Stated<SameSite>;
  runsAllModules: Stated<boolean>;
  defaultAccess: Stated<Access>;
}

/**
 * - `any`, `write`: as their names say.
 * - `unguarded`: not behind a test of whether there is a session.
 * - `change`: a write, or a change to a stored object.
 * - `displayRead`, `displayChange`: not confined to a postback.
 * - `ownWrite`: in the page's own code, not in its master page or controls.
 * - `objectRead`: cast to a type that is not primitive.
 * - `rewrite`: a value is assigned back unchanged.
 */
export type UseKind =
  | 'any'
  | 'unguarded'
  | 'write'
  | 'ownWrite'
  | 'change'
  | 'displayRead'
  | 'displayChange'
  | 'objectRead'
  | 'rewrite';

/** A page, a handler or an MVC controller. Its place is its directive, or its class. */
export interface Endpoint extends Place {
  kind: 'page' | 'handler' | 'controller';
  /** Null if it rests on a file that could not be read. */
  access: Access | null;
  /** Whether `mode="Off"` is what denies it the session. */
  isOff: boolean;
  /** Whether its code-behind, base classes, master page and controls were all there. */
  isWhole: boolean;
  /** The first use of each kind in the code that it runs. */
  uses: Partial<Record<UseKind, Place>>;
}

export type EmbedKind = 'frame' | 'image' | 'stylesheet' | 'script';

export interface FileFacts {
  configs?: Config[];
  /** On the file that starts an ASP.NET Core site. */
  core?: CoreSite;
  endpoints?: Endpoint[];
  /** What the browser fetches along with this file, from endpoints whose access is True. */
  embeds?: { line: number; kind: EmbedKind; target: string }[];
  /** Lines. */
  loops?: number[];
  comObjects?: number[];
  aspCompat?: number;
  abandons?: boolean;
  /** Markup whose class is in none of the files, as on a site that was deployed compiled. */
  lacksCode?: boolean;
  /** Whether it is markup or code. */
  isSource?: boolean;
}

import type {
  Answer,
  Call,
  Disclosed,
  Language,
  Progress,
  Request,
  Result,
} from '../../engine/api/protocol.ts';

export interface RecentCase {
  path: string;
  name: string;
  folder: string;
}

/** What the host knows of the user's work. */
export interface Standing {
  /** Whether closing the case would lose something that its sources cannot give again. */
  unsaved: boolean;
  /** Whether the case as it stands went to the browser's downloads. No browser tells whether it kept the file. */
  downloaded: boolean;
  /** The note that is still being written. */
  draft: string;
  /** Whether the engine died with a case open, which `reopen` can bring back. */
  interrupted: boolean;
  recent: RecentCase[];
}

export interface WindowEvents {
  progress(progress: Disclosed<Progress>): void;
  standing(standing: Standing): void;
}

/** What another tab has changed: the whole case, its inputs, its answers, its notebook or the note being written. */
export type Change = 'case' | 'inputs' | 'answers' | 'notebook' | 'draft';

export interface TabEvents extends WindowEvents {
  changed(change: Change): void;
}

/** Asks for the shareable form of a case in place of the full one. */
export type Shareable = Pick<Request<'share'>, 'withNames' | 'allHistory'>;

/** What both hosts answer. */
export interface CommonChannels {
  call: Call;
  standing: () => Promise<Standing>;
  reopen: (language: Language) => Promise<Answer<null>>;
  forgetRecent: () => Promise<void>;
  setDraft: (text: string) => Promise<void>;
}

/** What the browser host answers over its socket. */
export interface BrowserChannels extends CommonChannels {
  /** Takes relative paths. Each file is then PUT to `upload/ID/INDEX`, after which `path` can be opened. */
  beginUpload(names: string[]): { id: string; path: string };
  discardUpload(id: string): Promise<void>;
  /** Saves the case for one GET of `download/ID`, and gives that ID. */
  prepareDownload(language: Language, shareable?: Shareable): Promise<Answer<string>>;
}

/** What a native menu asks of the page. `openHanded` is for a file that came from outside the window. */
export type Command =
  'openFiles' | 'openFolder' | 'openHanded' | 'save' | 'export' | 'closeCase' | 'find' | 'shortcuts';

/** What the menus and the title bar must match. */
export interface Appearance {
  language: Language;
  theme: 'system' | 'light' | 'dark';
  hasCase: boolean;
}

export type ConnectionFields = Request<'connect'>['forms'][number]['fields'];

/** The passwords themselves stay in the shell, which adds them to a `connect` for the same destination. */
export interface RememberedConnection {
  fields: ConnectionFields;
  passwords: Result<'carried'>['forms'][number]['passwords'];
}

/** What the desktop shell answers over IPC. */
export interface DesktopChannels extends CommonChannels {
  choose(what: 'files' | 'folder'): Promise<string[]>;
  /** Sent by the preload script alone, with the paths of real dropped files. */
  dropped(paths: string[]): Promise<string[]>;
  saveCase(suggestedName: string, language: Language, shareable?: Shareable): Promise<Answer<boolean>>;
  appear(appearance: Appearance): Promise<void>;
  /** The page is not told what was handed over, since a URL may hold a password. */
  openHanded(language: Language): Promise<Answer<Result<'open'>>>;
  /** Null where the system has no key store to protect them with. */
  rememberedConnections(): Promise<RememberedConnection[] | null>;
  /** Each gives whether the change could be written. */
  rememberConnection(fields: ConnectionFields): Promise<boolean>;
  forgetConnection(fields: ConnectionFields): Promise<boolean>;
}

/** What the preload script gives the page, as `sessionLoupe`. */
export interface DesktopApi extends Omit<DesktopChannels, 'dropped'> {
  receive(files: File[]): Promise<string[]>;
  onProgress(listener: WindowEvents['progress']): void;
  onStanding(listener: WindowEvents['standing']): void;
  onCommand(listener: (command: Command) => void): void;
}

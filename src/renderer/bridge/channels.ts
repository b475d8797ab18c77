import type { Answer, Call, Disclosed, Language, Progress, Request } from '../../engine/api/protocol.ts';

export interface WindowEvents {
  progress(progress: Disclosed<Progress>): void;
}

/** Asks for the shareable form of a case in place of the full one. */
export type Shareable = Pick<Request<'share'>, 'withNames'>;

/** What the browser host answers over its socket. */
export interface BrowserChannels {
  call: Call;
  /** Takes relative paths. Each file is then PUT to `upload/ID/INDEX`, after which `path` can be opened. */
  beginUpload(names: string[]): { id: string; path: string };
  discardUpload(id: string): Promise<void>;
  /** Saves the case for one GET of `download/ID`, and gives that ID. */
  prepareDownload(language: Language, shareable?: Shareable): Promise<Answer<string>>;
}

/** What the desktop shell answers over IPC. */
export interface DesktopChannels {
  call: Call;
  choose(what: 'files' | 'folder'): Promise<string[]>;
  /** Sent by the preload script alone, with the paths of real dropped files. */
  dropped(paths: string[]): Promise<string[]>;
  saveCase(suggestedName: string, language: Language, shareable?: Shareable): Promise<Answer<boolean>>;
}

/** What the preload script gives the page, as `sessionLoupe`. */
export interface DesktopApi extends Omit<DesktopChannels, 'dropped'> {
  receive(files: File[]): Promise<string[]>;
  onProgress(listener: WindowEvents['progress']): void;
}

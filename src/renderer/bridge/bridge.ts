import type { Answer, Disclosed, Language, Progress } from '../../engine/api/protocol.ts';
import type { CommonChannels, DesktopApi, Shareable, TabEvents, WindowEvents } from './channels.ts';

/** Sending dropped files to the browser host is a stage of its own. */
export type WindowProgress = Omit<Disclosed<Progress>, 'stage'> & { stage: Progress['stage'] | 'copying' };

/** All that the window needs of its host. A call rejects only when the host is gone. */
export interface Bridge extends CommonChannels {
  host: 'desktop' | 'browser';
  /** Native menus and remembered passwords, which a browser does not have. */
  desktop?: DesktopApi;
  onStanding(listener: WindowEvents['standing']): void;
  onChange(listener: TabEvents['changed']): void;
  onProgress(listener: (progress: WindowProgress) => void): void;
  /** Called when the connection to the host is lost. */
  onLost(listener: () => void): void;
  /** Shows the file or folder picker, and gives paths for `open`: none if the user backs out. */
  choose(what: 'files' | 'folder'): Promise<string[]>;
  /** Gives paths for `open`. Must be called during the drop event. */
  receive(dropped: DataTransfer): Promise<string[]>;
  /** Stops copying files, so that `choose` or `receive` gives no paths. */
  cancelCopy(): void;
  /** Lets the user save the open case. The value is false if they back out, of which a browser tells nothing. */
  saveCase(suggestedName: string, language: Language, shareable?: Shareable): Promise<Answer<boolean>>;
}

import { extname, join } from 'node:path';
import { dialog, type BrowserWindow, type SaveDialogReturnValue } from 'electron';
import { common } from '../../../resources/texts/common.ts';
import { desktop } from '../../../resources/texts/desktop.ts';
import { shell } from '../../../resources/texts/shell.ts';
import type { Language } from '../../engine/api/protocol.ts';
import { safeName } from '../browser/safe-names.ts';
import { lastFolder, rememberFolderOf } from '../last-folders.ts';

const saveProperties = () => ['createDirectory' as const, 'showOverwriteConfirmation' as const];

const saveDefault = (name: string) => join(lastFolder('save') ?? '', name);

function savedTo({ canceled, filePath }: SaveDialogReturnValue): string | undefined {
  if (canceled) return undefined;
  rememberFolderOf('save', filePath);
  return filePath;
}

/** The native dialogs, in the language that the page is in. */
export class Dialogs {
  readonly #window: BrowserWindow;
  readonly #language: () => Language;

  constructor(window: BrowserWindow, language: () => Language) {
    this.#window = window;
    this.#language = language;
  }

  /** Any name is offered, since a format is told by content. */
  async choose(what: 'files' | 'folder'): Promise<string[]> {
    const defaultPath = lastFolder('open');
    const { filePaths } = await dialog.showOpenDialog(this.#window, {
      ...(defaultPath !== undefined && { defaultPath }),
      properties: [what === 'files' ? 'openFile' : 'openDirectory', 'multiSelections', 'dontAddToRecent'],
    });
    rememberFolderOf('open', filePaths[0]);
    return filePaths;
  }

  /** The dialog asks before it gives the path of an existing file. */
  async caseTarget(name: string): Promise<string | undefined> {
    const answer = await dialog.showSaveDialog(this.#window, {
      defaultPath: saveDefault(safeName(name.replace(/(\.loupe)?$/, '.loupe'))),
      filters: [{ name: desktop.caseFiles[this.#language()], extensions: ['loupe'] }],
      properties: saveProperties(),
    });
    return savedTo(answer);
  }

  async exportTarget(name: string): Promise<string | undefined> {
    const language = this.#language();
    const extension = extname(name).slice(1);
    const answer = await dialog.showSaveDialog(this.#window, {
      title: desktop.exportTitle[language],
      defaultPath: saveDefault(name),
      filters: [
        ...(extension ? [{ name: extension.toUpperCase(), extensions: [extension] }] : []),
        { name: desktop.allFiles[language], extensions: ['*'] },
      ],
      properties: saveProperties(),
    });
    return savedTo(answer);
  }

  notWritten(path: string): Promise<void> {
    const language = this.#language();
    return this.fail(desktop.notWritten[language], [path, desktop.notWrittenWayOut[language]]);
  }

  keepsInput(path: string): Promise<void> {
    const language = this.#language();
    return this.fail(desktop.isInput[language], [path, desktop.isInputWayOut[language]]);
  }

  async fail(message: string, lines: string[]): Promise<void> {
    await dialog.showMessageBox(this.#window, { type: 'error', message, detail: lines.join('\n') });
  }

  async aboutUnsavedWork(): Promise<'save' | 'discard' | 'cancel'> {
    const language = this.#language();
    const { response } = await dialog.showMessageBox(this.#window, {
      type: 'warning',
      message: shell.unsaved[language],
      detail: shell.unsavedHint[language],
      buttons: [common.save, shell.discard, common.cancel].map((text) => text[language]),
      defaultId: 0,
      cancelId: 2,
      noLink: true,
    });
    return (['save', 'discard'] as const)[response] ?? 'cancel';
  }

  /** Asked each time, so that a page that keeps dying is not reloaded for ever. */
  async wantsPageAgain(): Promise<boolean> {
    const language = this.#language();
    const { response } = await dialog.showMessageBox(this.#window, {
      type: 'error',
      message: desktop.pageGone[language],
      detail: desktop.pageGoneHint[language],
      buttons: [desktop.reload[language], desktop.quit[language]],
      defaultId: 0,
      cancelId: 0,
      noLink: true,
    });
    return response === 0;
  }
}

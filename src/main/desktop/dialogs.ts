import { extname } from 'node:path';
import { dialog, type BrowserWindow } from 'electron';
import { common } from '../../../resources/texts/common.ts';
import { desktop } from '../../../resources/texts/desktop.ts';
import { shell } from '../../../resources/texts/shell.ts';
import type { Language } from '../../engine/api/protocol.ts';
import { safeName } from '../browser/safe-names.ts';

const saveProperties = () => ['createDirectory' as const, 'showOverwriteConfirmation' as const];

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
    const { filePaths } = await dialog.showOpenDialog(this.#window, {
      properties: [what === 'files' ? 'openFile' : 'openDirectory', 'multiSelections', 'dontAddToRecent'],
    });
    return filePaths;
  }

  /** The dialog asks before it gives the path of an existing file. */
  async caseTarget(name: string): Promise<string | undefined> {
    const { canceled, filePath } = await dialog.showSaveDialog(this.#window, {
      defaultPath: safeName(name.replace(/(\.loupe)?$/, '.loupe')),
      filters: [{ name: desktop.caseFiles[this.#language()], extensions: ['loupe'] }],
      properties: saveProperties(),
    });
    return canceled ? undefined : filePath;
  }

  async exportTarget(name: string): Promise<string | undefined> {
    const language = this.#language();
    const extension = extname(name).slice(1);
    const { canceled, filePath } = await dialog.showSaveDialog(this.#window, {
      title: desktop.exportTitle[language],
      defaultPath: name,
      filters: [
        ...(extension ? [{ name: extension.toUpperCase(), extensions: [extension] }] : []),
        { name: desktop.allFiles[language], extensions: ['*'] },
      ],
      properties: saveProperties(),
    });
    return canceled ? undefined : filePath;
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
      buttons: [shell.save, shell.discard, common.cancel].map((text) => text[language]),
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

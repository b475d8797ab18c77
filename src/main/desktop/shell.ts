import { nativeTheme, type BrowserWindow } from 'electron';
import { startEngine, type Engine } from '../../engine/api/client.ts';
import type { Language, OpenRequest, Request } from '../../engine/api/protocol.ts';
import type { Appearance, DesktopChannels } from '../../renderer/bridge/channels.ts';
import { beginOpening } from '../launch.ts';
import { engineFolders } from '../locations.ts';
import { windowGate } from '../window-gate.ts';
import { windowReader, Workspace } from '../workspace.ts';
import { Dialogs } from './dialogs.ts';
import { Exports } from './exports.ts';
import { answerChannels } from './ipc.ts';
import { showContextMenu, showMenuBar } from './menu.ts';
import {
  forgetConnection,
  rememberConnection,
  rememberedConnections,
  withRememberedPasswords,
} from './passwords.ts';
import { pageRoot } from './protocol.ts';
import { askBeforeClosing, saveCaseAs } from './saving.ts';
import { isOwnBlob } from './security.ts';
import { Taskbar } from './taskbar.ts';

/** Joins the one window to the engine. */
export class Shell {
  readonly engine: Engine;
  readonly #window: BrowserWindow;
  readonly #workspace: Workspace;
  readonly #dialogs: Dialogs;
  #appearance: Appearance;
  #handed: OpenRequest = { inputs: [] };
  /** Commands are lost on a page that has not yet said how it looks. */
  #pageListens = false;
  #handedUntold = false;

  constructor(window: BrowserWindow, language: Language) {
    this.#window = window;
    this.#appearance = { language, theme: 'system', hasCase: false };
    this.#dialogs = new Dialogs(window, () => this.#appearance.language);
    const taskbar = new Taskbar(window);
    this.engine = startEngine(engineFolders(), {
      progress: (progress) => {
        taskbar.show(progress);
        this.#send('progress', progress);
      },
    });
    this.#workspace = new Workspace(
      { ...this.engine, call: taskbar.following(this.engine.call) },
      (standing) => {
        this.#send('standing', standing);
        this.#showMenuBar();
      },
    );
    askBeforeClosing(window, this.#workspace, this.#dialogs, () => this.#appearance.language);
    answerChannels(window.webContents, this.#channels());
    this.#watchPage();
    this.#showMenuBar();
  }

  async show(request: OpenRequest): Promise<void> {
    beginOpening(this.#workspace.call, { request, language: this.#appearance.language });
    await this.#window.loadURL(`${pageRoot}index.html`).catch((error: unknown) => {
      // Closing the window while it loads is no failure.
      if (!this.#window.isDestroyed()) throw error;
    });
  }

  /** The page opens it, once it has asked about unsaved work. */
  hand(request: OpenRequest): void {
    if (this.#window.isDestroyed()) return;
    if (this.#window.isMinimized()) this.#window.restore();
    this.#window.focus();
    if (request.inputs.length === 0) return;
    this.#handed = request;
    this.#handedUntold = true;
    this.#tellHanded();
  }

  #tellHanded(): void {
    if (!this.#pageListens || !this.#handedUntold) return;
    this.#handedUntold = false;
    this.#send('command', 'openHanded');
  }

  #channels(): DesktopChannels {
    const gate = windowGate(this.#workspace);
    return {
      ...gate.channels,
      async call(name, request, reader) {
        const whole =
          name === 'connect' ? await withRememberedPasswords(request as Request<'connect'>) : request;
        return gate.channels.call(name, whole, reader);
      },
      dropped: (paths) => Promise.resolve(gate.grant(paths)),
      choose: async (what) => gate.grant(await this.#dialogs.choose(what)),
      saveCase: (...asked) => saveCaseAs(this.#workspace, this.#dialogs, ...asked),
      openHanded: (language) =>
        this.#workspace.call('open', { ...this.#handed, browse: true }, windowReader(language)),
      appear: (appearance) => {
        this.#appearance = appearance;
        nativeTheme.themeSource = appearance.theme;
        this.#showMenuBar();
        this.#pageListens = true;
        this.#tellHanded();
        return Promise.resolve();
      },
      rememberedConnections,
      rememberConnection,
      forgetConnection,
    };
  }

  #watchPage(): void {
    const page = this.#window.webContents;
    page.on('context-menu', (_event, place) => {
      showContextMenu(this.#appearance.language, place);
    });
    const exports = new Exports(this.#dialogs, this.engine.scratch, () => this.#workspace.inputs());
    page.session.on('will-download', (event, item) => {
      if (isOwnBlob(item.getURL())) exports.receive(item);
      else event.preventDefault();
    });
    page.on('render-process-gone', (_event, { reason }) => {
      this.#pageListens = false;
      if (reason === 'clean-exit') return;
      void this.#dialogs.wantsPageAgain().then((again) => {
        if (again) page.reload();
        else this.#window.close();
      });
    });
  }

  #showMenuBar(): void {
    showMenuBar(this.#appearance, this.#workspace.standing().recent, {
      command: (command) => {
        this.#send('command', command);
      },
      openRecent: (path) => {
        this.hand({ inputs: [path] });
      },
      forgetRecent: () => {
        this.#workspace.forgetRecent();
      },
    });
  }

  #send(event: 'progress' | 'standing' | 'command', value: unknown): void {
    if (!this.#window.isDestroyed()) this.#window.webContents.send(event, value);
  }
}

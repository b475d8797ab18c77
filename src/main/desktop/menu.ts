import { Menu, type ContextMenuParams, type MenuItemConstructorOptions as Item } from 'electron';
import { desktop } from '../../../resources/texts/desktop.ts';
import { shell } from '../../../resources/texts/shell.ts';
import type { Language } from '../../engine/api/protocol.ts';
import type { Appearance, Command, RecentCase } from '../../renderer/bridge/channels.ts';

export interface MenuActions {
  command(command: Command): void;
  openRecent(path: string): void;
  forgetRecent(): void;
}

type Name = keyof typeof desktop;
const separator: Item = { type: 'separator' };

/** Electron's own labels for its roles are in English only. */
const roles = (language: Language, ...names: (Name & Item['role'])[]): Item[] =>
  names.map((role) => ({ role, label: desktop[role][language] }));

function recentItems(language: Language, recent: RecentCase[], actions: MenuActions): Item[] {
  const cases = recent.map(({ path }) => ({
    label: path.replaceAll('&', '&&'),
    click() {
      actions.openRecent(path);
    },
  }));
  const click = () => {
    actions.forgetRecent();
  };
  return [...cases, separator, { label: shell.forgetRecent[language], enabled: recent.length > 0, click }];
}

export function showMenuBar(
  { language, hasCase }: Appearance,
  recent: RecentCase[],
  actions: MenuActions,
): void {
  const onMac = process.platform === 'darwin';
  const menu = (name: Name, submenu: Item[]): Item => ({ label: desktop[name][language], submenu });
  const item = (command: Command & Name, options: Item = {}): Item => ({
    label: desktop[command][language],
    click() {
      actions.command(command);
    },
    ...options,
  });
  const application: Item = {
    label: 'Session Loupe',
    submenu: [...roles(language, 'about'), separator, ...roles(language, 'hide', 'quit')],
  };
  const template = [
    ...(onMac ? [application] : []),
    menu('file', [
      item('openFiles', { accelerator: 'CmdOrCtrl+O' }),
      item('openFolder', { accelerator: 'CmdOrCtrl+Shift+O' }),
      { label: shell.recent[language], submenu: recentItems(language, recent, actions) },
      separator,
      item('save', { accelerator: 'CmdOrCtrl+S', enabled: hasCase }),
      item('export', { accelerator: 'CmdOrCtrl+E', enabled: hasCase }),
      item('closeCase', { enabled: hasCase }),
      ...(onMac ? [] : [separator, ...roles(language, 'quit')]),
    ]),
    menu('edit', [
      ...roles(language, 'undo', 'redo'),
      separator,
      ...roles(language, 'cut', 'copy', 'paste', 'selectAll'),
      separator,
      item('find', { accelerator: 'CmdOrCtrl+K' }),
    ]),
    menu('view', roles(language, 'zoomIn', 'zoomOut', 'resetZoom', 'togglefullscreen')),
    ...(onMac ? [menu('window', roles(language, 'minimize', 'close'))] : []),
    menu('help', [item('shortcuts'), ...(onMac ? [] : roles(language, 'about'))]),
  ];
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}

/** Electron has no menu of its own for a right click. */
export function showContextMenu(language: Language, { isEditable, selectionText }: ContextMenuParams): void {
  if (isEditable) Menu.buildFromTemplate(roles(language, 'cut', 'copy', 'paste', 'selectAll')).popup();
  else if (selectionText) Menu.buildFromTemplate(roles(language, 'copy')).popup();
}

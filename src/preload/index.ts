import { contextBridge, ipcRenderer, webUtils } from 'electron';
import type { DesktopApi, DesktopChannels } from '../renderer/bridge/channels.ts';

const channel = <Name extends keyof DesktopChannels>(name: Name) =>
  ((...args: unknown[]) => ipcRenderer.invoke(name, ...args)) as DesktopChannels[Name];

/** The page gets the value alone: the event would hand it `ipcRenderer`. */
const event = (name: string) => (listener: (value: never) => void) => {
  ipcRenderer.on(name, (_event, value: unknown) => {
    listener(value as never);
  });
};

contextBridge.exposeInMainWorld('sessionLoupe', {
  call: channel('call'),
  standing: channel('standing'),
  reopen: channel('reopen'),
  forgetRecent: channel('forgetRecent'),
  setDraft: channel('setDraft'),
  choose: channel('choose'),
  saveCase: channel('saveCase'),
  appear: channel('appear'),
  openHanded: channel('openHanded'),
  rememberedConnections: channel('rememberedConnections'),
  rememberConnection: channel('rememberConnection'),
  forgetConnection: channel('forgetConnection'),
  // A file that the page made up has no path.
  receive: (files) => channel('dropped')(files.map((file) => webUtils.getPathForFile(file)).filter(Boolean)),
  onProgress: event('progress'),
  onStanding: event('standing'),
  onCommand: event('command'),
} satisfies DesktopApi);

import { contextBridge, ipcRenderer, webUtils } from 'electron';
import type { DesktopApi, DesktopChannels, WindowEvents } from '../renderer/bridge/channels.ts';

const channel = <Name extends keyof DesktopChannels>(name: Name) =>
  ((...args: unknown[]) => ipcRenderer.invoke(name, ...args)) as DesktopChannels[Name];

contextBridge.exposeInMainWorld('sessionLoupe', {
  call: channel('call'),
  choose: channel('choose'),
  saveCase: channel('saveCase'),
  // A file that the page made up has no path.
  receive: (files) => channel('dropped')(files.map((file) => webUtils.getPathForFile(file)).filter(Boolean)),
  onProgress(listener) {
    ipcRenderer.on('progress', (_event, ...args: Parameters<WindowEvents['progress']>) => {
      listener(...args);
    });
  },
} satisfies DesktopApi);

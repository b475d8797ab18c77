import { basename } from 'node:path';
import { dialog, type BrowserWindow } from 'electron';
import type { Call } from '../../engine/api/protocol.ts';
import type { DesktopChannels } from '../../renderer/bridge/channels.ts';
import { saveCaseTo } from '../save-case.ts';
import { windowGate } from '../window-gate.ts';

const caseFiles = { en: 'Session Loupe case', ja: 'Session Loupe のケース' };

export function desktopChannels(window: BrowserWindow, call: Call): DesktopChannels {
  const gate = windowGate(call);
  return {
    call: gate.call,
    dropped: (paths) => Promise.resolve(gate.grant(paths)),
    async choose(what) {
      const { filePaths } = await dialog.showOpenDialog(window, {
        properties: [what === 'files' ? 'openFile' : 'openDirectory', 'multiSelections'],
      });
      return gate.grant(filePaths);
    },
    async saveCase(suggestedName, language, shareable) {
      const { canceled, filePath } = await dialog.showSaveDialog(window, {
        defaultPath: `${basename(suggestedName, '.loupe')}.loupe`,
        filters: [{ name: caseFiles[language], extensions: ['loupe'] }],
        properties: ['createDirectory', 'showOverwriteConfirmation'],
      });
      if (canceled) return { ok: true, value: false };
      // The dialog has already asked whether to replace the file.
      const answer = await saveCaseTo(call, { path: filePath, replace: true }, language, shareable);
      return answer.ok ? { ok: true, value: true } : answer;
    },
  };
}

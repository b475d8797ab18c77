import type { BrowserWindow } from 'electron';
import { shell } from '../../../resources/texts/shell.ts';
import type { Answer, Language } from '../../engine/api/protocol.ts';
import type { Shareable } from '../../renderer/bridge/channels.ts';
import { saveCaseTo } from '../save-case.ts';
import { windowReader, type Workspace } from '../workspace.ts';
import type { Dialogs } from './dialogs.ts';

/** The value is false if the user backs out. */
export async function saveCaseAs(
  workspace: Workspace,
  dialogs: Dialogs,
  ...[name, language, shareable]: [string, Language, Shareable?]
): Promise<Answer<boolean>> {
  const path = await dialogs.caseTarget(name);
  if (path === undefined) return { ok: true, value: false };
  const answer = await saveCaseTo(workspace.call, { path, replace: true }, language, shareable);
  return answer.ok ? { ok: true, value: true } : answer;
}

/** Does without the page, and brings back the case if the engine has lost it: either may have died. */
async function saveToLeave(workspace: Workspace, dialogs: Dialogs, language: Language) {
  const reopened = await workspace.reopen(language);
  if (!reopened.ok) return reopened;
  const { draft } = workspace.standing();
  if (draft.trim() !== '') {
    const added = await workspace.call('editNotebook', { note: draft }, windowReader(language));
    if (!added.ok) return added;
    workspace.setDraft('');
  }
  const status = await workspace.call('status', {}, windowReader(language));
  const name = status.ok && status.value.state === 'open' ? status.value.summary.name : 'case';
  return saveCaseAs(workspace, dialogs, name, language);
}

async function mayLeave(workspace: Workspace, dialogs: Dialogs, language: Language): Promise<boolean> {
  // Leaving would cancel a save. If it fails, the window stays to say why.
  if (!(await workspace.savesEnded())) return false;
  if (!workspace.standing().unsaved) return true;
  const choice = await dialogs.aboutUnsavedWork();
  if (choice !== 'save') return choice === 'discard';
  const answer = await saveToLeave(workspace, dialogs, language);
  if (answer.ok) return answer.value;
  const { cause, wayOut } = answer.problem;
  const lines = [cause, wayOut].map((phrase) => phrase.map(({ text }) => text).join(''));
  await dialogs.fail(shell.notSaved[language], lines);
  return false;
}

/** Quitting closes the window first, so this guards both. */
export function askBeforeClosing(
  window: BrowserWindow,
  workspace: Workspace,
  dialogs: Dialogs,
  language: () => Language,
): void {
  const wouldLoseWork = () => workspace.saving || workspace.standing().unsaved;
  let asking = false;
  window.on('close', (event) => {
    if (!wouldLoseWork()) return;
    event.preventDefault();
    if (asking) return;
    asking = true;
    void mayLeave(workspace, dialogs, language()).then((leave) => {
      asking = false;
      if (leave) window.destroy();
    });
  });
  // Windows is shutting down, and will list this app among those that are not ready.
  window.on('query-session-end', (event) => {
    if (wouldLoseWork()) event.preventDefault();
  });
}

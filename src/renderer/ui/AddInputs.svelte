<script lang="ts">
  import FilePlus from '@lucide/svelte/icons/file-plus';
  import FolderPlus from '@lucide/svelte/icons/folder-plus';
  import { shell } from '../../../resources/texts/shell.ts';
  import { currentCase } from '../state/current-case.svelte.ts';
  import { dialogs } from '../state/dialogs.svelte.ts';
  import { t } from '../state/wording.ts';

  function add(what: 'files' | 'folder') {
    dialogs.caseDetails = false;
    return currentCase.add((bridge) => bridge.choose(what));
  }
</script>

<div class="wrap">
  <button class="button" onclick={() => add('files')}><FilePlus />{t(shell.addFiles)}</button>
  <button class="button" onclick={() => add('folder')}><FolderPlus />{t(shell.addFolder)}</button>
</div>

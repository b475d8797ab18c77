<script lang="ts">
  import { common } from '../../../resources/texts/common.ts';
  import { shell } from '../../../resources/texts/shell.ts';
  import { currentCase } from '../state/current-case.svelte.ts';
  import { dialogs } from '../state/dialogs.svelte.ts';
  import { t } from '../state/wording.ts';
  import AddInputs from '../ui/AddInputs.svelte';
  import Modal from '../ui/Modal.svelte';
  import SettingRow from './SettingRow.svelte';
  import SourceTable from './SourceTable.svelte';
</script>

<Modal bind:open={dialogs.caseDetails} title={t(shell.caseDetails)} width={1000}>
  <h3>{t(shell.sources)}</h3>
  <SourceTable sources={currentCase.summary?.sources ?? []} />
  <div class="adding"><AddInputs /></div>
  <h3 class="later">{t(shell.settings)} <span class="note">{t(shell.settingsHint)}</span></h3>
  <table aria-label={t(shell.settings)}>
    <thead>
      <tr>
        <th>{t(shell.setting)}</th><th>{t(common.value)}</th><th>{t(shell.origin)}</th><th>
          <span class="unseen">{t(shell.actions)}</span>
        </th>
      </tr>
    </thead>
    <tbody>
      {#each currentCase.summary?.settings ?? [] as setting (setting.name)}<SettingRow {setting} />{/each}
    </tbody>
  </table>
</Modal>

<style>
  h3 {
    display: flex;
    align-items: baseline;
    gap: 12px;
    padding: 4px 10px;
    border-radius: 4px;
    background: var(--canvas);
  }
  .adding {
    margin: 8px 10px 0;
  }
  .later {
    margin-top: 18px;
  }
</style>

<script lang="ts">
  import { common } from '../../../resources/texts/common.ts';
  import { dialogs } from '../state/dialogs.svelte.ts';
  import { t } from '../state/wording.ts';
  import Modal from '../ui/Modal.svelte';
  import { shortcutList } from './shortcuts.ts';
</script>

<Modal bind:open={dialogs.shortcuts} title={t(common.shortcuts)} width={640}>
  <dl class="facts">
    {#each shortcutList() as [keys, meaning] (meaning)}
      <dt class="wrap">
        {#each keys as key (key)}<kbd>{key}</kbd>{/each}
      </dt>
      <dd>{t(meaning)}</dd>
    {/each}
  </dl>
</Modal>

<style>
  dl {
    --label-width: 220px;
    row-gap: 8px;
  }
</style>

<script lang="ts">
  import { common } from '../../../../resources/texts/common.ts';
  import { connect } from '../../../../resources/texts/connect.ts';
  import { t } from '../../state/wording.ts';
  import Sentence from '../../ui/Sentence.svelte';
  import Value from '../../ui/Value.svelte';
  import type { SeenChange } from './watch.svelte.ts';

  const { changes }: { changes: SeenChange[] } = $props();
  const titles = [common.time, connect.change, common.owner, common.key, common.page, common.value];
  const tones = { added: 'good', found: 'good', changed: 'warning', removed: 'error', rewritten: '' };
</script>

<table aria-label={t(connect.changes)}>
  <thead>
    <tr>
      {#each titles as title (title)}<th scope="col">{t(title)}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each changes as { id, time, change, store, owner, key, keyTitle, page, before, after } (id)}
      <tr>
        <td class="code">{time.slice(-8)}</td>
        <td><span class="tag {tones[change]}">{t(connect[change])}</span></td>
        <td><Value span={owner} /> <span class="note">{t(common[store])}</span></td>
        <td><Value span={key} /> <span class="note"><Sentence phrase={keyTitle} /></span></td>
        <td><Value span={page} /></td>
        <td class="value">
          {#if after}<Sentence phrase={after} />{/if}
          {#if before}<p class="muted">{t(connect.was)} <Sentence phrase={before} /></p>{/if}
        </td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  td:not(.value) {
    width: 1%;
    white-space: nowrap;
  }
</style>

<script lang="ts">
  import { shell } from '../../../../resources/texts/shell.ts';
  import { currentCase } from '../../state/current-case.svelte.ts';
  import { withBridge } from '../../state/host.svelte.ts';
  import { standing } from '../../state/standing.svelte.ts';
  import { t } from '../../state/wording.ts';
</script>

{#if standing.recent.length > 0}
  <section aria-label={t(shell.recent)}>
    <div class="inline">
      <h2 class="section-title">{t(shell.recent)}</h2>
      <button class="button quiet push" onclick={() => withBridge((bridge) => bridge.forgetRecent())}>
        {t(shell.forgetRecent)}
      </button>
    </div>
    <div class="tiles cases">
      {#each standing.recent as { path, name, folder } (path)}
        <button class="card" title={path} onclick={() => currentCase.open({ inputs: [path] })}>
          <strong class="clip">{name}</strong>
          <span class="clip muted">{folder}</span>
        </button>
      {/each}
    </div>
  </section>
{/if}

<style>
  .cases {
    --tile: 250px;
  }
  .card {
    gap: 0;
    padding-block: 8px;
  }
</style>

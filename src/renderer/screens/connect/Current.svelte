<script lang="ts">
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import { connect } from '../../../../resources/texts/connect.ts';
  import type { Disclosed, Problem, Result } from '../../../engine/api/protocol.ts';
  import { currentCase } from '../../state/current-case.svelte.ts';
  import { t } from '../../state/wording.ts';
  import Badge from '../../ui/Badge.svelte';
  import Failure from '../../ui/Failure.svelte';
  import { otherCapture } from '../compare/other-capture.svelte.ts';

  const { connections }: { connections: Result<'connections'> } = $props();
  const logsFrom = $derived(currentCase.summary?.sources.find((source) => source.logsFrom)?.logsFrom);
  let problem = $state.raw<Disclosed<Problem>>();

  async function refresh() {
    problem = await otherCapture.refresh();
  }
</script>

<section class="spaced padded card inline" aria-label={t(connect.current)}>
  <ul>
    {#each connections as { store, server, tunnel, unverified }, index (index)}
      <li class="wrap">
        <strong>{store}</strong><code>{server.text}</code>
        {#if tunnel}<span class="muted">{t(connect.through, { server: tunnel.text })}</span>{/if}
        {#if unverified}<Badge severity="warning" label={t(connect.notVerified)} />{/if}
      </li>
    {/each}
  </ul>
  <span class="muted push">
    {#if logsFrom}
      {t(connect.logsFrom, { time: new Date(logsFrom.time).toISOString().slice(0, 16).replace('T', ' ') })}
    {/if}
  </span>
  <button class="button" onclick={refresh}><RefreshCw />{t(connect.refresh)}</button>
</section>
<Failure {problem} />

<style>
  strong {
    min-width: 84px;
  }
</style>

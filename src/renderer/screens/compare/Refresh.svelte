<script lang="ts">
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import { connect } from '../../../../resources/texts/connect.ts';
  import { query } from '../../state/query.svelte.ts';
  import { t } from '../../state/wording.ts';
  import { otherCapture } from './other-capture.svelte.ts';

  const { quiet = false }: { quiet?: boolean } = $props();
  const connections = query('connections', () => ({}));

  async function refresh() {
    const problem = await otherCapture.refresh();
    if (problem) otherCapture.refusal = { problem };
  }
</script>

{#if connections.value?.length}
  <button class={['button', { quiet }]} onclick={refresh}><RefreshCw />{t(connect.refresh)}</button>
{/if}

<script lang="ts">
  import { simulator } from '../../../../resources/texts/simulator.ts';
  import type { Step } from '../../../engine/api/protocol.ts';
  import { t } from '../../state/wording.ts';
  import Badge from '../../ui/Badge.svelte';

  const { tone }: { tone: Step['tone'] } = $props();
</script>

{#if tone !== 'plain'}<Badge
    severity={tone === 'trouble' ? 'error' : 'info'}
    label={t(simulator[tone])}
  />{/if}

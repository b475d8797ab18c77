<script lang="ts">
  import { simulator } from '../../../../resources/texts/simulator.ts';
  import type { Disclosed, Placement } from '../../../engine/api/protocol.ts';
  import { t } from '../../state/wording.ts';
  import Value from '../../ui/Value.svelte';

  const { title, placements }: { title: string; placements: Disclosed<Placement>[] } = $props();
  const widths = ['x86', 'x64'] as const;
</script>

<table class="even card" aria-label={title}>
  <thead>
    <tr>
      <th scope="col">{title}</th>
      {#each widths as width (width)}<th scope="col">{t(simulator[width])}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each placements as placement, at (at)}
      <tr>
        <th scope="row"><Value span={placement.id} /></th>
        {#each widths as width (width)}
          {const { from, to } = $derived(placement[width])}
          <td>
            {t(simulator.storeNumber, { store: from })}
            {#if from !== to}→ {to} <span class="tag warning">{t(simulator.stranded)}</span>{/if}
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

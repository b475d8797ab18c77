<script lang="ts">
  import Scissors from '@lucide/svelte/icons/scissors';
  import { simulator } from '../../../../resources/texts/simulator.ts';
  import type { Disclosed, FieldSplit } from '../../../engine/api/protocol.ts';
  import { t } from '../../state/wording.ts';

  const { split }: { split: Disclosed<FieldSplit> } = $props();
  const roles = ['asKey', 'asPage'] as const;
</script>

<figure aria-label={t(simulator.split)}>
  <ol>
    {#each split.segments as segment, index (index)}
      {const role = $derived(roles[index] ?? 'ignored')}
      <li>
        {#if index > 0}<span class="cut" aria-hidden="true"><code>_</code><Scissors /></span>{/if}
        <span class="piece {role}">
          <code>{segment.text || '""'}</code><span class="note">{t(simulator[role])}</span>
        </span>
      </li>
    {/each}
  </ol>
  <figcaption class="note">
    {t(simulator.requestPage)}:
    <code>{split.requestPage === null ? t(simulator.absent) : split.requestPage.text || '""'}</code>
  </figcaption>
</figure>

<style>
  figure {
    margin: 6px 0 0;
  }
  ol {
    display: flex;
    flex-wrap: wrap;
    row-gap: 6px;
  }
  li {
    display: flex;
    min-width: 0;
  }
  .piece,
  .cut {
    display: grid;
    align-content: start;
    gap: 1px;
    text-align: center;
  }
  .piece code {
    padding: 2px 6px;
    border: 1px solid currentColor;
    border-radius: 4px;
  }
  .asKey code {
    background: var(--selected);
    color: var(--accent);
  }
  .asPage code {
    background: var(--warning-tint);
    color: var(--warning);
  }
  .ignored code {
    border-style: dashed;
    color: var(--muted);
    text-decoration: line-through;
  }
  .cut {
    gap: 5px;
    padding: 2px 3px;
    color: var(--muted);
  }
  .cut :global(svg) {
    rotate: -90deg;
  }
</style>

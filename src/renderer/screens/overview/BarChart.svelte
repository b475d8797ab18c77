<script lang="ts">
  import { overview } from '../../../../resources/texts/overview.ts';
  import { phraseText, t, wordCount, wordSize } from '../../state/wording.ts';
  import type { Chart } from './charts.ts';
  import { isUnfolded } from '../../state/folding.ts';
  import ShowMore from './ShowMore.svelte';

  const { chart, part }: { chart: Chart; part: string } = $props();
  const few = 10;
  const { bars, measure } = $derived(chart);
  const longest = $derived(Math.max(1, ...bars.map((bar) => bar[measure])));
</script>

<div class="card">
  <h3>{chart.title}</h3>
  <ul aria-label={chart.title}>
    {#each isUnfolded(part) ? bars : bars.slice(0, few) as bar, index (index)}
      <li>
        <svelte:element this={bar.address ? 'a' : 'div'} class="grid-row row" href={bar.address}>
          <span class="clip" title={phraseText(bar.label)}>
            {phraseText(bar.label)} <span class="note">{bar.label[0]?.note}</span>
          </span>
          <span>
            {#if bar[measure] > 0}<span class="bar" style:width="{(bar[measure] / longest) * 100}%"
              ></span>{/if}
          </span>
          <span class={['number', { muted: measure !== 'entries' }]}>{wordCount(bar.entries)}</span>
          <span class={['number', { muted: measure !== 'bytes' }]}>{wordSize(bar.bytes)}</span>
        </svelte:element>
      </li>
    {:else}
      <li class="grid-row row muted">{t(overview.nothingStored)}</li>
    {/each}
  </ul>
  <ShowMore {part} hidden={bars.length - few} />
</div>

<style>
  .card {
    padding: 8px;
  }
  h3,
  .card :global(.link) {
    padding: 4px 8px;
  }
  .row {
    --columns: 42% 1fr 62px 58px;
    padding: 0 8px;
    border-radius: 4px;
    color: inherit;
    text-decoration: none;
  }
  a.row:hover {
    background: var(--hover);
  }
  .bar {
    display: block;
    min-width: 2px;
    border-top: 10px solid var(--bar);
    border-radius: 2px;
  }
</style>

<script lang="ts">
  import { simulator } from '../../../../resources/texts/simulator.ts';
  import type { Totals } from '../../../engine/api/protocol.ts';
  import { t, wordCount, wordSize } from '../../state/wording.ts';
  import { wordTime } from './traffic.ts';

  const { asIs, changed }: { asIs: Totals; changed: Totals | undefined } = $props();
  const measures = [
    ['elapsedMs', wordTime],
    ['waitedMs', wordTime],
    ['roundTrips', wordCount],
    ['bytesRead', wordSize],
    ['bytesWritten', wordSize],
    ['lost', wordCount],
    ['failed', wordCount],
  ] as const;
</script>

<dl class="wrap toolbar">
  {#each measures as [name, word] (name)}
    {const saved = $derived(Math.round(asIs[name] - (changed ?? asIs)[name]))}
    <div>
      <dt class="note">{t(simulator[name])}</dt>
      <dd>
        {#if changed && saved !== 0}<span class="note">{word(asIs[name])} →</span>{/if}
        <strong>{word((changed ?? asIs)[name])}</strong>
      </dd>
      {#if changed}
        <dd class={['note', saved > 0 && 'better', saved < 0 && 'worse']}>
          {saved === 0
            ? t(simulator.same)
            : t(saved > 0 ? simulator.less : simulator.greater, { amount: word(Math.abs(saved)) })}
        </dd>
      {/if}
    </div>
  {/each}
</dl>

<style>
  dl {
    justify-content: space-between;
    column-gap: 12px;
    padding-block: 6px;
    white-space: nowrap;
  }
</style>

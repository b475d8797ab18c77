<script lang="ts">
  import Telescope from '@lucide/svelte/icons/telescope';
  import { rehearse } from '../../../../resources/texts/rehearse.ts';
  import type { Result } from '../../../engine/api/protocol.ts';
  import { phraseText, t } from '../../state/wording.ts';
  import { rehearseHref } from './change.ts';

  /** The remedies that are settings, each as a link to its rehearsal. */
  const { trials = [] }: { trials: Result<'trials'> | undefined } = $props();
</script>

{#if trials.length > 0}
  <div class="wrap">
    {#each trials as { label, change }, index (index)}
      <a class="inline" href={rehearseHref(change)}>
        <Telescope />{t(rehearse.trial, { change: phraseText(label) })}
      </a>
    {/each}
  </div>
{/if}

<style>
  div {
    column-gap: 16px;
    margin-top: 4px;
  }
  a {
    gap: 4px;
    min-height: 24px;
  }
</style>

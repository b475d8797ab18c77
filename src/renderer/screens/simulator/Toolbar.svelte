<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import type { Snippet } from 'svelte';
  import { simulator } from '../../../../resources/texts/simulator.ts';
  import { href } from '../../state/links.ts';
  import { t } from '../../state/wording.ts';
  import Segments from '../../ui/Segments.svelte';

  interface Props {
    name: string;
    /** Whose lessons to go back to. */
    application?: string;
    hasCase: boolean;
    fromCase: boolean;
    children: Snippet;
  }

  const { name, application, hasCase, fromCase, children }: Props = $props();
</script>

<div class="toolbar wrap">
  <a class="button quiet" href={href('simulator', { application })}><ChevronLeft />{t(simulator.home)}</a>
  <h2 class="clip">{name}</h2>
  {#if hasCase}
    <Segments
      label={t(simulator.start)}
      options={[
        ['case', t(simulator.fromCase)],
        ['empty', t(simulator.fromEmpty)],
      ]}
      value={fromCase ? 'case' : 'empty'}
      param="from"
    />
  {/if}
  {@render children()}
</div>

<style>
  div {
    gap: 8px;
    padding-left: 6px;
  }
  h2 {
    flex: 1 1 120px;
    font-size: 14px;
  }
</style>

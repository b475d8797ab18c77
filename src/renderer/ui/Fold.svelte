<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { Snippet } from 'svelte';
  import { flip, isUnfolded } from '../state/folding.ts';

  interface Props {
    /** Its name among the folds of the address. */
    part: string;
    atFirst?: boolean;
    class?: string;
    children: Snippet;
  }
  const { part, atFirst = false, class: look = 'section-title', children }: Props = $props();
  const unfolded = $derived(isUnfolded(part, atFirst));
</script>

<button
  class={look}
  aria-expanded={unfolded}
  onclick={() => {
    flip(part);
  }}
>
  {#if unfolded}<ChevronDown />{:else}<ChevronRight />{/if}
  {@render children()}
</button>

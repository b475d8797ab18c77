<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { Snippet } from 'svelte';
  import { flip, isUnfolded } from './folding.ts';

  const {
    part,
    atFirst = false,
    children,
  }: { part: string; atFirst?: boolean; children: Snippet } = $props();
  const unfolded = $derived(isUnfolded(part, atFirst));
</script>

<h2>
  <button
    class="section-title"
    aria-expanded={unfolded}
    onclick={() => {
      flip(part);
    }}
  >
    {#if unfolded}<ChevronDown />{:else}<ChevronRight />{/if}
    {@render children()}
  </button>
</h2>

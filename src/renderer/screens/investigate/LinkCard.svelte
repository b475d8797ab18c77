<script lang="ts">
  import type { Snippet } from 'svelte';

  const { title, wide, children }: { title: string; wide: boolean; children: Snippet } = $props();
</script>

<section class={['card', { wide }]}>
  <h3>{title}</h3>
  <ul>{@render children()}</ul>
</section>

<style>
  section {
    margin-bottom: 12px;
    padding: 8px 6px 6px;
    break-inside: avoid;
  }
  .wide {
    column-span: all;
    border-color: var(--accent);
  }
  h3 {
    padding: 0 10px 2px;
    color: var(--muted);
    font-size: 12px;
  }
  ul :global(a) {
    display: flex;
    align-items: center;
    gap: 0 16px;
    padding: 4px 10px;
    border-radius: 4px;
    color: var(--text);
    text-decoration: none;
  }
  .wide :global(a) {
    flex-wrap: wrap;
  }
  ul :global(a:hover) {
    background: var(--selected);
  }
</style>

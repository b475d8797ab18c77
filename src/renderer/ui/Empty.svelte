<script lang="ts">
  import type { Component, Snippet } from 'svelte';

  const {
    icon: Icon,
    title,
    hint,
    children,
  }: { icon: Component; title: string; hint: string; children?: Snippet } = $props();
</script>

<div class="empty">
  <Icon />
  <strong>{title}</strong>
  <p>{hint}</p>
  {@render children?.()}
</div>

<style>
  .empty {
    display: grid;
    height: 100%;
    padding: 24px;
    place-content: center;
    justify-items: center;
    gap: 8px;
    color: var(--muted);
    text-align: center;
  }
  .empty > :global(svg) {
    width: 28px;
    height: 28px;
    stroke-width: 1.4;
  }
  strong {
    color: var(--text);
  }
</style>

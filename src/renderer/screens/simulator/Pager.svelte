<script lang="ts">
  import { pageSize } from '../../ui/paging.ts';

  const { offset, count, onpage }: { offset: number; count: number; onpage: (start: number) => void } =
    $props();
  const otherPages = $derived(
    [offset - pageSize, offset + pageSize].filter((start) => start >= 0 && start < count),
  );
</script>

{#if otherPages.length > 0}
  <div class="inline">
    {#each otherPages as start (start > offset)}
      <button
        class={['button quiet', start > offset && 'push']}
        onclick={() => {
          onpage(start);
        }}
      >
        {start < offset ? '‹' : ''}
        {start + 1}–{Math.min(count, start + pageSize)}
        {start > offset ? '›' : ''}
      </button>
    {/each}
  </div>
{/if}

<style>
  div {
    padding: 4px 6px;
    border-top: 1px solid var(--line);
  }
</style>

<script lang="ts">
  const { ticks, xOf }: { ticks: { time: number; label: string }[]; xOf: (time: number) => number } =
    $props();
</script>

<div class="note" aria-hidden="true">
  {#each ticks as { time, label } (time)}<span style:left="{xOf(time)}px">{label}</span>{/each}
</div>

<style>
  div {
    position: sticky;
    z-index: 1;
    top: 0;
    height: 24px;
    overflow: hidden;
    border-bottom: 1px solid var(--line);
    background: var(--surface);
    line-height: 23px;
  }
  span {
    position: absolute;
    padding-left: 4px;
    border-left: 1px solid var(--line);
    white-space: nowrap;
  }
</style>

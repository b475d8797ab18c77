<script lang="ts" generics="Option extends string">
  interface Props {
    label: string;
    options: [Option, string][];
    value: Option;
  }

  let { label, options, value = $bindable() }: Props = $props();
</script>

<div role="group" aria-label={label}>
  {#each options as [option, text] (option)}
    <button aria-pressed={option === value} onclick={() => (value = option)}>{text}</button>
  {/each}
</div>

<style>
  div {
    display: inline-flex;
    flex: none;
    padding: 2px;
    border-radius: var(--radius);
    background: var(--line);
    font-size: 12px;
  }
  button {
    height: 24px;
    padding: 0 10px;
    border-radius: 4px;
    color: var(--muted);
  }
  [aria-pressed='true'] {
    background: var(--surface);
    color: var(--text);
  }
</style>

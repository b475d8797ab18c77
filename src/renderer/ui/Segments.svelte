<script lang="ts" generics="Option extends string">
  import { router } from '../state/router.svelte.ts';

  interface Props {
    label: string;
    options: [Option, string][];
    value: Option;
    /** The parameter of the address that takes the choice, where `value` is read from there. */
    param?: string;
  }

  let { label, options, value = $bindable(), param }: Props = $props();

  function choose(option: Option) {
    if (param) router.amend({ [param]: option });
    else value = option;
  }
</script>

<div role="group" aria-label={label}>
  {#each options as [option, text] (option)}
    <button
      aria-pressed={option === value}
      onclick={() => {
        choose(option);
      }}
    >
      {text}
    </button>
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

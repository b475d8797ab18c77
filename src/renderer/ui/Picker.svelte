<script lang="ts">
  import { Popover } from 'bits-ui';
  import type { Snippet } from 'svelte';

  interface Props {
    open: boolean;
    label: string;
    quiet?: boolean;
    trigger: Snippet;
    children: Snippet;
  }
  let { open = $bindable(), label, quiet = false, trigger, children }: Props = $props();
</script>

<Popover.Root bind:open>
  <Popover.Trigger class={['button', { quiet }]}>{@render trigger()}</Popover.Trigger>
  <Popover.Content
    class="floating picker"
    role="dialog"
    aria-label={label}
    align="start"
    sideOffset={4}
    collisionPadding={8}
  >
    {@render children()}
  </Popover.Content>
</Popover.Root>

<style>
  :global(.picker) {
    width: 420px;
    padding: 8px;
  }
</style>

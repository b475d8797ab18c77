<script lang="ts">
  import type { Component } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';

  interface Props extends HTMLButtonAttributes {
    icon: Component;
    label: string;
  }
  const { icon: Icon, label, class: more, ...rest }: Props = $props();
</script>

<button type="button" class={['button quiet', more]} aria-label={label} title={label} {...rest}>
  <Icon />
</button>

<script lang="ts">
  import type { Disclosed, Slot } from '../../../engine/api/protocol.ts';
  import Value from '../../ui/Value.svelte';

  const { slot }: { slot: Disclosed<Slot> } = $props();
</script>

<Value span={slot.field ?? slot.key} />
{#if slot.field === null && slot.page.text}<code class="muted">{slot.page.text}</code>{/if}
{#if slot.readOnce}<span class="tag">ReadOnce</span>{/if}
{#if slot.userArea}<span class="tag">UserArea</span>{/if}

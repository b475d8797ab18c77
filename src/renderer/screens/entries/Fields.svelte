<script lang="ts">
  import type { Disclosed, FieldGroup } from '../../../engine/api/protocol.ts';
  import Sentence from '../../ui/Sentence.svelte';

  const { group }: { group: Disclosed<FieldGroup> } = $props();
</script>

<h3><Sentence phrase={group.title} /></h3>
<dl class="facts">
  {#each group.fields as { label, value }, index (index)}<dt><Sentence phrase={label} /></dt>
    <dd><Sentence phrase={value} /></dd>{/each}
</dl>

<script lang="ts">
  import { query } from '../../state/query.svelte.ts';
  import CopyButton from '../../ui/CopyButton.svelte';
  import type { Fields } from './drafts.svelte.ts';

  const { fields }: { fields: Fields } = $props();
  const named = (text: string | undefined) => (text === '' ? undefined : text);
  const grants = query('grants', () => ({
    kind: fields.kind,
    database: named(fields.database),
    schema: named(fields.schema),
  }));
  const text = $derived(grants.value?.join('\n'));
</script>

<pre class="padded card">{text}</pre>
<CopyButton {text} />

<style>
  pre {
    margin: 8px 0;
  }
</style>

<script lang="ts">
  import { query } from '../../state/query.svelte.ts';
  import type { Fields } from './drafts.svelte.ts';

  const { fields }: { fields: Fields } = $props();
  const named = (text: string | undefined) => (text === '' ? undefined : text);
  const grants = query('grants', () => ({
    kind: fields.kind,
    database: named(fields.database),
    schema: named(fields.schema),
  }));
</script>

<pre class="card">{grants.value?.join('\n')}</pre>

<style>
  pre {
    margin-top: 8px;
    padding: 10px 14px;
    white-space: pre-wrap;
  }
</style>

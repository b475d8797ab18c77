<script lang="ts">
  import { items } from '../../../../../resources/texts/items.ts';
  import type { Result } from '../../../../engine/api/protocol.ts';
  import { t } from '../../../state/wording.ts';
  import Badge from '../../../ui/Badge.svelte';

  const { session }: { session: Result<'sessions'>['sessions'][number] } = $props();
</script>

{#if !session.readable || session.damagedItems > 0}<Badge severity="error" label={t(items.damaged)} />{/if}
{#if session.staleLock}<Badge severity="warning" label={t(items.stale)} />{:else if session.locked}<span
    class="tag"
  >
    {t(items.locked)}
  </span>{/if}
{#if session.expired}<span class="tag">{t(items.expired)}</span>{/if}
{#if session.uninitialized}<span class="tag">{t(items.placeholder)}</span>{/if}

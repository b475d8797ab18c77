<script lang="ts">
  import Inbox from '@lucide/svelte/icons/inbox';
  import Search from '@lucide/svelte/icons/search';
  import SearchX from '@lucide/svelte/icons/search-x';
  import { entries } from '../../../../resources/texts/entries.ts';
  import { items } from '../../../../resources/texts/items.ts';
  import { currentCase } from '../../state/current-case.svelte.ts';
  import { router } from '../../state/router.svelte.ts';
  import { t } from '../../state/wording.ts';
  import Empty from '../../ui/Empty.svelte';
  import Failure from '../../ui/Failure.svelte';
  import type { EntryRows } from './entry-rows.svelte.ts';
  import { offers } from '../../state/terms.ts';

  const { rows }: { rows: EntryRows } = $props();
</script>

{#if rows.problem}
  <Failure problem={rows.problem} />
{:else if rows.scanned < 1}
  <Empty icon={Search} title={t(entries.noneYet)} hint={t(entries.noneYetHint)} />
{:else if router.params.asOf !== undefined}
  <Empty icon={SearchX} title={t(entries.noMatch)} hint={t(entries.noMatchHint)} />
{:else if offers('sessions') && currentCase.summary?.stores.length === 0}
  <Empty icon={Inbox} title={t(items.noStore)} hint={t(items.noStoreHint)} />
{:else if offers('sessions') && currentCase.summary?.entries === 0}
  <Empty icon={Inbox} title={t(items.noItems)} hint={t(items.noItemsHint)} />
{:else if currentCase.summary?.requestsAlone}
  <Empty icon={Inbox} title={t(entries.logAlone)} hint={t(entries.logAloneHint)} />
{:else if currentCase.summary?.entries === 0}
  <Empty icon={Inbox} title={t(entries.emptyStore)} hint={t(entries.emptyStoreHint)} />
{:else}
  <Empty icon={SearchX} title={t(entries.noMatch)} hint={t(entries.noMatchHint)} />
{/if}

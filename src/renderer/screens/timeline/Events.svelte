<script lang="ts">
  import CalendarOff from '@lucide/svelte/icons/calendar-off';
  import { common } from '../../../../resources/texts/common.ts';
  import { timeline } from '../../../../resources/texts/timeline.ts';
  import type { Request } from '../../../engine/api/protocol.ts';
  import { query } from '../../state/query.svelte.ts';
  import { phraseText, t } from '../../state/wording.ts';
  import Empty from '../../ui/Empty.svelte';
  import Split from '../../ui/Split.svelte';
  import PagedList from '../../ui/PagedList.svelte';
  import { pageSize, pageStart } from '../../ui/paging.ts';
  import EventDetail from './EventDetail.svelte';
  import Icon from './Icon.svelte';
  import { glyphs, type Mark } from './marks.ts';
  import { clockText } from './span.ts';
  import type { View } from './view.svelte.ts';

  const { view, subject }: { view: View; subject: Request<'timeline'> } = $props();
  const { selected, inSpan } = $derived(view);
  const position = $derived(selected ? inSpan.indexOf(selected) : 0);
  const start = $derived(pageStart(position));
  const rows = $derived(inSpan.slice(start, start + pageSize));
  const worded = query('timelineEvents', () => ({ subject, ids: rows.map(({ id }) => id) }));
  const accountOf = (id: number) => worded.value?.find((account) => account.id === id);
</script>

{#if selected}
  {const account = $derived(accountOf(selected.id))}
  <Split name="timeline" initial={64}>
    {#snippet first()}
      <PagedList
        label={t(timeline.events)}
        columns={[
          [t(common.time), '108px'],
          [t(timeline.lane), '100px'],
          [t(timeline.event), 'minmax(0, 1fr)'],
        ]}
        {rows}
        total={inSpan.length}
        selected={position}
        onselect={(chosen: number) => {
          view.select(inSpan[chosen]);
        }}
      >
        {#snippet cells({ id, time, lane, kind, basis }: Mark)}
          <code class="clip">{clockText(time).slice(5)}</code>
          <span class="clip muted">{phraseText(view.timeline.lanes[lane]?.title ?? [])}</span>
          <span class="inline">
            <Icon shape={glyphs[kind]} hollow={basis !== 'observed'} />
            <span class="clip">{phraseText(accountOf(id)?.summary ?? [])}</span>
            {#if basis !== 'observed'}<span class="tag">{t(timeline[basis])}</span>{/if}
          </span>
        {/snippet}
      </PagedList>
    {/snippet}
    {#snippet second()}
      {#if account}{#key account.id}<EventDetail mark={selected} listed={account} {subject} />{/key}{/if}
    {/snippet}
  </Split>
{:else}
  <Empty icon={CalendarOff} title={t(timeline.noEvents)} hint={t(timeline.noEventsHint)} />
{/if}

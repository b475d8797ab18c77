<script lang="ts">
  import Inbox from '@lucide/svelte/icons/inbox';
  import X from '@lucide/svelte/icons/x';
  import { common } from '../../../../../resources/texts/common.ts';
  import { items } from '../../../../../resources/texts/items.ts';
  import type { Result } from '../../../../engine/api/protocol.ts';
  import { currentCase } from '../../../state/current-case.svelte.ts';
  import { wholeNumber } from '../../../state/fragment.ts';
  import { query } from '../../../state/query.svelte.ts';
  import { router } from '../../../state/router.svelte.ts';
  import { t, wordCount, wordSize } from '../../../state/wording.ts';
  import Empty from '../../../ui/Empty.svelte';
  import Failure from '../../../ui/Failure.svelte';
  import Segments from '../../../ui/Segments.svelte';
  import Split from '../../../ui/Split.svelte';
  import PagedList from '../../../ui/PagedList.svelte';
  import { pageSize, pageStart } from '../../../ui/paging.ts';
  import SessionDetail from './SessionDetail.svelte';
  import States from './States.svelte';
  import ViewSwitch from './ViewSwitch.svelte';

  const states = ['all', 'locked', 'stale', 'expired', 'damaged', 'empty'] as const;
  const state = $derived(states.find((each) => each === router.params.state) ?? 'all');
  const order = $derived(router.params.order === 'expires' ? 'expires' : 'size');
  const owner = $derived(router.params.owner);
  const selected = $derived(Math.max(0, wholeNumber(router.params.row) ?? 0));
  const offset = $derived(pageStart(selected));
  const page = query('sessionPage', () => ({ state, owner, order, offset, limit: pageSize }));
  const { rows = [], counts } = $derived<Partial<Result<'sessionPage'>>>(page.value ?? {});
  const current = $derived(rows[selected - offset]);

  function choose(name: string, value: string) {
    router.go(router.with({ [name]: value, row: null }));
  }
</script>

<div class="wrap toolbar spaced">
  <ViewSwitch />
  <Segments
    label={t(common.state)}
    options={states.map(
      (each) => [each, `${t(items[each])} ${counts ? wordCount(counts[each]) : ''}`] as const,
    )}
    bind:value={
      () => state,
      (chosen) => {
        choose('state', chosen);
      }
    }
  />
  {#if owner !== undefined}
    <a class="button quiet" href={router.with({ owner: null, row: null })} title={t(items.everySession)}>
      <code>{owner}</code><X />
    </a>
  {/if}
  <span class="push">
    <Segments
      label={t(items.order)}
      options={[
        ['size', t(items.largest)],
        ['expires', t(items.latest)],
      ]}
      bind:value={
        () => order,
        (chosen) => {
          choose('order', chosen);
        }
      }
    />
  </span>
</div>
<Failure problem={page.problem} />
{#if currentCase.summary?.stores.length === 0}
  <Empty icon={Inbox} title={t(items.noStore)} hint={t(items.noStoreHint)} />
{:else if counts && rows.length === 0}
  <Empty icon={Inbox} title={t(items.noSessions)} hint={t(items.noSessionsHint)} />
{:else if counts}
  <Split name="sessions" initial={64}>
    {#snippet first()}
      <PagedList
        label={t(items.sessions)}
        columns={[
          [t(common.session), '104px'],
          [t(common.application), 'minmax(0, 1fr)'],
          [t(common.items), '40px', true],
          [t(common.size), '56px', true],
          [t(common.expiresUtc), '126px'],
          [t(common.state), 'minmax(0, 1fr)'],
        ]}
        {rows}
        total={counts[state]}
        {selected}
        onselect={(row: number) => {
          router.amend({ row });
        }}
      >
        {#snippet cells(session: (typeof rows)[number])}
          <code class="clip">{session.owner.text}</code>
          <code class="clip" title={session.application.text}>{session.application.text}</code>
          <span class="number">{wordCount(session.items)}</span>
          <span class="number">{wordSize(session.uncompressedSize)}</span>
          <span class="note">{session.expiresUtc?.slice(0, 19).replace('T', ' ') ?? '–'}</span>
          <span class="inline clip"><States {session} /></span>
        {/snippet}
      </PagedList>
    {/snippet}
    {#snippet second()}
      {#if current}{#key current.id}<SessionDetail id={current.id} />{/key}{/if}
    {/snippet}
  </Split>
{/if}

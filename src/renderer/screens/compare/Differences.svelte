<script lang="ts">
  import Equal from '@lucide/svelte/icons/equal';
  import X from '@lucide/svelte/icons/x';
  import { common } from '../../../../resources/texts/common.ts';
  import { compare } from '../../../../resources/texts/compare.ts';
  import type { Result } from '../../../engine/api/protocol.ts';
  import { wholeNumber } from '../../state/fragment.ts';
  import { href } from '../../state/links.ts';
  import { query } from '../../state/query.svelte.ts';
  import { router } from '../../state/router.svelte.ts';
  import { phraseText, t, wordCount } from '../../state/wording.ts';
  import Empty from '../../ui/Empty.svelte';
  import Failure from '../../ui/Failure.svelte';
  import Segments from '../../ui/Segments.svelte';
  import Split from '../../ui/Split.svelte';
  import { offers, term } from '../../state/terms.ts';
  import PersonPicker from '../timeline/PersonPicker.svelte';
  import DifferenceDetail from './DifferenceDetail.svelte';
  import PagedList from '../../ui/PagedList.svelte';
  import { pageSize, pageStart } from '../../ui/paging.ts';

  type Difference = Result<'difference'>;

  const { totals }: { totals: Result<'compareWith'>['counts'] } = $props();
  const changes = ['changed', 'added', 'removed', 'moved', 'renewed'] as const;
  const firstKind = $derived(changes.find((each) => totals[each] > 0));
  const change = $derived(changes.find((each) => each === router.params.change) ?? firstKind ?? 'changed');
  const user = $derived(wholeNumber(router.params.user));
  const selected = $derived(Math.max(0, Math.min(wholeNumber(router.params.row) ?? 0, totals[change] - 1)));
  const offset = $derived(pageStart(selected));
  const page = query('differences', () => ({ change, user, offset, limit: pageSize }));
  const counts = $derived(page.value?.counts ?? totals);
  const rows = $derived(page.value?.rows ?? []);
  const current = $derived(rows[selected - offset]);

  const people = $derived<[string, string][]>(offers('people') ? [[t(common.user), 'minmax(0, 2fr)']] : []);
  const offered = $derived(changes.filter((each) => each !== 'moved' || offers('renamedOwners')));

  const gist = ({ fields, summary }: Difference) =>
    fields.length === 0
      ? phraseText(summary)
      : fields
          .map(({ name, before, after }) => {
            const [was, is] = [before, after].map((side) => (side ? phraseText(side) : t(compare.absent)));
            return `${phraseText(name)}: ${was ?? ''} → ${is ?? ''}`;
          })
          .join(' / ');
</script>

{#if firstKind === undefined}
  <Empty icon={Equal} title={t(compare.identical)} hint={t(compare.identicalHint, { count: totals.same })} />
{:else}
  <div class="inline toolbar bar">
    <Segments
      label={t(compare.kind)}
      options={offered.map((each) => [each, `${t(compare[each])} ${wordCount(counts[each])}`] as const)}
      bind:value={
        () => change,
        (chosen) => {
          router.go(href('compare', { change: chosen, user }));
        }
      }
    />
    {#if offers('people')}<PersonPicker
        {user}
        address={(id: number) => href('compare', { change, user: id })}
      />{/if}
    {#if user === undefined}
      <span class="note push">{t(compare.same, { count: totals.same })}</span>
    {:else}
      <a class="button quiet" href={href('compare', { change })} aria-label={t(compare.everyone)}><X /></a>
    {/if}
  </div>
  <Failure problem={page.problem} />
  {#if page.value && counts[change] === 0}
    <Empty icon={Equal} title={t(compare.none)} hint={t(compare.noneHint)} />
  {:else if rows.length > 0}
    <Split name="compare" initial={62}>
      {#snippet first()}
        <PagedList
          label={t(compare.differences)}
          columns={[
            [term('owner'), '100px'],
            ...people,
            [term('key'), 'minmax(0, 3fr)'],
            [term('place'), 'minmax(0, 2fr)'],
            [t(common.value), 'minmax(0, 6fr)'],
          ]}
          {rows}
          total={counts[change]}
          {selected}
          onselect={(row: number) => {
            router.amend({ row });
          }}
        >
          {#snippet cells(row: Difference)}
            <code class="clip">{row.owner.text}</code>
            {#if offers('people')}<span class="clip">{row.user?.text}</span>{/if}
            {#if row.session}<span class="clip muted">{t(compare.session)}</span>{:else}<code class="clip">
                {row.key.text}
              </code>{/if}
            <span class="clip">{row.page.text === row.site?.note ? row.site.text : row.page.text}</span>
            <span class="clip">{gist(row)}</span>
          {/snippet}
        </PagedList>
      {/snippet}
      {#snippet second()}
        {#if current}{#key current.id}<DifferenceDetail listed={current} />{/key}{/if}
      {/snippet}
    </Split>
  {/if}
{/if}

<style>
  .bar {
    border-top: 1px solid var(--line);
  }
</style>

<script lang="ts">
  import Equal from '@lucide/svelte/icons/equal';
  import EqualNot from '@lucide/svelte/icons/equal-not';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import { simulator } from '../../../../resources/texts/simulator.ts';
  import { query } from '../../state/query.svelte.ts';
  import { router } from '../../state/router.svelte.ts';
  import { t } from '../../state/wording.ts';
  import Empty from '../../ui/Empty.svelte';
  import Failure from '../../ui/Failure.svelte';
  import Segments from '../../ui/Segments.svelte';
  import Split from '../../ui/Split.svelte';
  import { pageSize, pageStart } from '../../ui/paging.ts';
  import { differencesIn } from './ending.ts';
  import EndingPane from './EndingPane.svelte';
  import { positionIn } from './position.ts';
  import { runsOf } from './runs.svelte.ts';
  import { logRow } from './step-rows.ts';
  import StepList from './StepList.svelte';
  import StepPane from './StepPane.svelte';
  import Toolbar from './Toolbar.svelte';

  const { name, log, hasCase, fromCase }: { name: string; log: string; hasCase: boolean; fromCase: boolean } =
    $props();
  const database = $derived(router.params.database);
  const runs = runsOf(() => ({ log, fromCase, database }));
  const done = $derived(runs.answer?.ok ? runs.answer.value : undefined);
  const run = $derived(done?.sides[0]);
  const notableOnly = $derived(router.params.shown !== 'all' && run?.notable !== 0);
  const count = $derived((notableOnly ? run?.notable : run?.length) ?? 0);
  const position = $derived(positionIn(router.params.step, count));
  const offset = $derived(pageStart(position));
  const page = query('runSteps', () => (run ? { run: run.run, offset, limit: pageSize, notableOnly } : null));
  const rows = $derived((page.value ?? []).map(logRow));
  const row = $derived(rows[position - offset]);
  const atEnd = $derived(router.params.shown === 'end');
  const ending = query('runEnding', () => (run ? { run: run.run, offset: 0, limit: 0 } : null));
  const views = $derived.by(() => {
    const all: [string, string][] = [
      ['notable', t(simulator.notableOnly, { count: run?.notable ?? 0 })],
      ['all', t(simulator.all, { count: run?.length ?? 0 })],
      ['end', t(simulator.finalStore)],
    ];
    return run?.notable ? all : all.slice(1);
  });

  function show(shown: string) {
    router.amend({ shown, step: shown === 'all' && row && !atEnd ? row.index + 1 : null });
  }
</script>

<Toolbar {name} {hasCase} {fromCase}>
  {#if run?.length}
    <Segments
      label={t(simulator.shown)}
      options={views}
      bind:value={() => (atEnd ? 'end' : notableOnly ? 'notable' : 'all'), show}
    />
    {#if ending.value && ending.value.capture !== 'none'}
      {const count = $derived(differencesIn(ending.value))}
      <span class={['tag', count === 0 ? 'good' : 'warning']}>
        {#if count === 0}<Equal />{:else}<EqualNot />{/if}
        {t(count === 0 ? simulator.endsAsCaptured : simulator.endsOtherwise, { count })}
      </span>
    {/if}
  {/if}
</Toolbar>

{#if runs.answer?.ok === false}
  <div class="stack padded">
    <Failure problem={runs.answer.problem} />
    <p class="wrap">
      {#each runs.answer.problem.choices ?? [] as choice (choice)}
        <a class="button" href={router.with({ database: choice })}>
          {t(simulator.followDatabase, { name: choice })}
        </a>
      {/each}
    </p>
  </div>
{:else if run?.length === 0}
  <Empty icon={ScrollText} title={t(simulator.noSteps)} hint={t(simulator.emptyLogHint)} />
{:else if run && atEnd}
  <EndingPane run={run.run} />
{:else if run}
  <Failure problem={page.problem} />
  <Split name="simulator-log" initial={36}>
    {#snippet first()}<StepList {rows} {offset} {position} {count} />{/snippet}
    {#snippet second()}<StepPane runs={done} {row} {position} {count} carries={false} />{/snippet}
  </Split>
{/if}

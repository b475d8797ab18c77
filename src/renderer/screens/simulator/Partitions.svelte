<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import { simulator } from '../../../../resources/texts/simulator.ts';
  import { currentCase } from '../../state/current-case.svelte.ts';
  import { ask } from '../../state/host.svelte.ts';
  import { latest } from '../../state/latest.svelte.ts';
  import { query } from '../../state/query.svelte.ts';
  import { router } from '../../state/router.svelte.ts';
  import { t } from '../../state/wording.ts';
  import Failure from '../../ui/Failure.svelte';
  import Placements from './Placements.svelte';
  import Stranded from './Stranded.svelte';

  const { hasCase }: { hasCase: boolean } = $props();
  // A Japanese input method types digits in full width.
  const countIn = (text: string) => Number(text.normalize('NFKC'));
  const [stores, changed] = $derived([router.params.stores ?? '2', router.params.changed ?? '3']);
  const change = $derived({ from: countIn(stores), to: countIn(changed) });
  /** An id is a secret, and so stays out of the address. */
  let id = $state('');
  const placed = query('partitionOf', () => (id.trim() === '' ? null : { id: id.trim(), ...change }));
  let attempt = $state(0);
  const surveys = latest(
    () => (hasCase ? { change, attempt, revision: currentCase.revision } : null),
    (order) => ask('partitions', order.change),
  );
  const survey = $derived(surveys.pending ? undefined : surveys.last?.answer);
  const stop = () => void ask('stopPartitions', {});

  $effect(() => stop);
</script>

{#snippet count(label: string, name: 'stores' | 'changed', value: string)}
  <label class="inline">
    {label}
    <input
      class="field count"
      inputmode="numeric"
      bind:value={
        () => value,
        (next: string) => {
          router.amend({ [name]: next });
        }
      }
    />
  </label>
{/snippet}

<div class="pane">
  <div class="page">
    <p><a class="button quiet" href={router.with({ panel: null })}><ChevronLeft />{t(simulator.home)}</a></p>
    <h2 class="headline">{t(simulator.partitionsQuestion)}</h2>
    <p class="muted">{t(simulator.partitionsIntro)}</p>
    <div class="wrap spaced">
      {@render count(t(simulator.storesNow), 'stores', stores)}
      {@render count(t(simulator.storesAfter), 'changed', changed)}
      <label class="inline">
        {t(simulator.sessionId)}
        <input class="field code id" autocomplete="off" spellcheck="false" bind:value={id} />
      </label>
    </div>
    <Failure problem={placed.problem} />
    {#if placed.value}<Placements title={t(simulator.thisId)} placements={[placed.value]} />{/if}
    {#if !hasCase}
      <p class="note">{t(simulator.partitionsNoCase)}</p>
    {:else if !survey}
      <p class="inline">
        <progress aria-label={t(simulator.counting)}></progress>{t(simulator.counting)}
        <button class="button" onclick={stop}>{t(simulator.stopCounting)}</button>
      </p>
    {:else if survey.ok}
      <Stranded report={survey.value} />
      {#if survey.value.sessions > 0}<Placements
          title={t(simulator.firstSessions)}
          placements={survey.value.examples}
        />{/if}
    {:else if survey.problem.code === 'cancelled'}
      <p><button class="button" onclick={() => attempt++}>{t(simulator.countAgain)}</button></p>
    {:else if survey.problem.code !== placed.problem?.code}
      <Failure problem={survey.problem} />
    {/if}
  </div>
</div>

<style>
  .page {
    --page-width: 860px;
  }
  .count {
    width: 64px;
  }
  .id {
    width: 230px;
  }
</style>

<script lang="ts">
  import { common } from '../../../../resources/texts/common.ts';
  import { history } from '../../../../resources/texts/history.ts';
  import { query } from '../../state/query.svelte.ts';
  import { replay } from '../../state/replay.svelte.ts';
  import { t } from '../../state/wording.ts';
  import Failure from '../../ui/Failure.svelte';
  import Fold from '../../ui/Fold.svelte';
  import Sentence from '../../ui/Sentence.svelte';
  import { isUnfolded } from '../../state/folding.ts';
  import Group from './Group.svelte';

  /** The span, in wall times; without one, the whole log. */
  const { from, until }: { from?: number | undefined; until?: number | undefined } = $props();
  const span = $derived({ from, until, reach: replay.reach });
  const found = query('incidentGroups', () => span);
  const kinds = ['preventable', 'other', 'expected'] as const;
</script>

<section aria-label={t(common.incidents)} aria-busy={found.pending}>
  <h2 class="section-title">{t(common.incidents)}</h2>
  <Failure problem={found.problem} />
  {#if found.value}
    <p>
      <Sentence phrase={found.value.summary} />
      {#if replay.states && replay.reach === 'recent'}<span class="muted">{t(history.recentOnly)}</span>{/if}
    </p>
    {#each kinds as kind (kind)}
      {const groups = $derived(found.value.groups.filter((group) => group.kind === kind))}
      {const unfolded = $derived(isUnfolded(kind, kind !== 'expected'))}
      {#if groups.length > 0}
        <h3>
          <Fold class="inline" part={kind} atFirst={kind !== 'expected'}>
            {t(history[kind])}
            <span class="tag">
              {groups.reduce((sum, { incidents }) => sum + incidents, 0).toLocaleString('en')}
            </span>
            {#if kind === 'expected'}<span class="note">{t(history.expectedHint)}</span>{/if}
          </Fold>
        </h3>
        {#if unfolded}
          <ul class="divided card">
            {#each groups as group (group.id)}<Group {group} {span} />{/each}
          </ul>
        {/if}
      {/if}
    {/each}
  {/if}
</section>

<style>
  h3 {
    margin: 10px 0 6px;
  }
</style>

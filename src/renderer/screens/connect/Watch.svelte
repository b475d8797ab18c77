<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import { common } from '../../../../resources/texts/common.ts';
  import { connect } from '../../../../resources/texts/connect.ts';
  import { currentCase } from '../../state/current-case.svelte.ts';
  import { query } from '../../state/query.svelte.ts';
  import { router } from '../../state/router.svelte.ts';
  import { t } from '../../state/wording.ts';
  import Chooser from '../../ui/Chooser.svelte';
  import Empty from '../../ui/Empty.svelte';
  import Failure from '../../ui/Failure.svelte';
  import { suggestionChoice } from '../../ui/suggestion-choice.ts';
  import Value from '../../ui/Value.svelte';
  import Changes from './Changes.svelte';
  import { watch, type Watched } from './watch.svelte.ts';

  const redisOnly = $derived(currentCase.summary?.stores.includes('rdb') === false);
  let text = $state('');
  const people = query('suggest', () => ({ text, kinds: ['user' as const] }));
  const choices = $derived(
    people.value?.map((person) => {
      const { link } = person.value;
      return suggestionChoice(person, router.with({ user: link?.to === 'user' ? link.user : null }));
    }),
  );

  const extentOf = ({ entries, owners, time }: Watched) =>
    t(connect.followed, { entries, owners, time: time.slice(-8) });
</script>

{#if watch.user === undefined || watch.revision !== currentCase.revision}
  <p class="muted">{t(connect.watchHint)}</p>
  {#if redisOnly}<p class="muted">{t(connect.withoutUsers)}</p>{/if}
  <div class="card chooser">
    <Chooser
      label={t(connect.whom)}
      bind:text
      {choices}
      pending={people.pending}
      onchosen={() => {
        watch.start(Number(router.params.user));
      }}
    />
  </div>
{:else}
  <div class="inline status">
    {#if watch.running}<span class="tag good"><Eye />{t(connect.watching)}</span>{/if}
    {#if watch.latest}
      <strong><Value span={watch.latest.user} /></strong>
      <span class="muted">{extentOf(watch.latest)}</span>
    {/if}
    <button
      class="button push"
      onclick={() => {
        if (watch.running) watch.pause();
        else void watch.resume();
      }}
    >
      {t(watch.running ? connect.stop : common.resume)}
    </button>
    <button
      class="button"
      onclick={() => {
        watch.end();
      }}
    >
      {t(connect.another)}
    </button>
  </div>
  <Failure problem={watch.problem} />
  <div class="card">
    {#if watch.changes.length > 0}
      <Changes changes={watch.changes} />
    {:else}
      <Empty icon={Eye} title={t(connect.quiet)} hint={t(connect.quietHint)} />
    {/if}
  </div>
  {#if watch.total > watch.changes.length}
    <p class="note">{t(connect.latest, { shown: watch.changes.length, total: watch.total })}</p>
  {/if}
{/if}

<style>
  .chooser {
    max-width: 560px;
    padding: 10px;
  }
</style>

<script lang="ts">
  import { history } from '../../../../resources/texts/history.ts';
  import type { Request, Result } from '../../../engine/api/protocol.ts';
  import { query } from '../../state/query.svelte.ts';
  import { phraseText, t } from '../../state/wording.ts';
  import Failure from '../../ui/Failure.svelte';
  import Value from '../../ui/Value.svelte';
  import Pager from '../../ui/Pager.svelte';
  import { addressOf } from '../investigate/question.ts';

  interface Props {
    person: Result<'affectedPeople'>['rows'][number];
    asked: Request<'incidentGroups'>;
  }
  const step = 50;
  const { person, asked }: Props = $props();
  /** Null while only the latest are shown. */
  let offset = $state<number | null>(null);
  const all = query('incidents', () =>
    offset === null ? null : { ...asked, user: person.id, offset, limit: step },
  );
</script>

<tr>
  <th scope="row"><Value span={person.user} /></th>
  <td>
    <Failure problem={all.problem} />
    {#if offset !== null && person.incidents > step}
      <Pager
        title={t(history.incidentsOf, { name: person.user.text })}
        from={offset}
        {step}
        total={person.incidents}
        onturn={(from: number) => (offset = from)}
      />
    {/if}
    <div class="wrap">
      {#each all.value?.rows ?? person.latest as { time, what, site, certain, question }, index (index)}
        {const minute = $derived(time.slice(5, 16).replace('T', ' '))}
        <span>
          <a href={addressOf(question)} title={t(history.verdictOf, { incident: time.replace('T', ' ') })}>
            {minute}
            {phraseText(what)}
          </a>
          <span class="note">
            {[site?.text, !certain && t(history.possible)].filter(Boolean).join(' · ')}
          </span>
        </span>
      {/each}
      {#if offset === null && person.incidents > person.latest.length}
        <button class="link" onclick={() => (offset = 0)}>
          {t(history.allOf, { count: person.incidents })}
        </button>
      {/if}
    </div>
  </td>
</tr>

<style>
  th {
    width: 200px;
  }
  th,
  td {
    padding-inline: 0 8px;
    vertical-align: top;
  }
  .wrap {
    gap: 2px 20px;
  }
</style>

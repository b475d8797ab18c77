<script lang="ts">
  import { history } from '../../../../resources/texts/history.ts';
  import type { Request } from '../../../engine/api/protocol.ts';
  import { query } from '../../state/query.svelte.ts';
  import { t } from '../../state/wording.ts';
  import Failure from '../../ui/Failure.svelte';
  import Pager from '../../ui/Pager.svelte';
  import Person from './Person.svelte';

  const step = 25;
  const { asked }: { asked: Request<'incidentGroups'> } = $props();
  let offset = $state(0);
  const people = query('affectedPeople', () => ({ ...asked, offset, limit: step }));
</script>

<Failure problem={people.problem} />
{#if people.value}
  <Pager
    title={t(history.people)}
    from={offset}
    {step}
    total={people.value.total}
    onturn={(from: number) => (offset = from)}
  />
  <table aria-label={t(history.people)}>
    <tbody>
      {#each people.value.rows as person (person.id)}<Person {person} {asked} />{/each}
    </tbody>
  </table>
{/if}

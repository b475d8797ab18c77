<script lang="ts">
  import { common } from '../../../../resources/texts/common.ts';
  import { rehearse } from '../../../../resources/texts/rehearse.ts';
  import type { Result } from '../../../engine/api/protocol.ts';
  import { t, wordCount } from '../../state/wording.ts';
  import Sentence from '../../ui/Sentence.svelte';
  import Value from '../../ui/Value.svelte';

  interface Props {
    title: string;
    shifts: NonNullable<Result<'preflight'>['rehearsal']>['addedBy'];
  }

  const { title, shifts }: Props = $props();
</script>

{#if shifts.length > 0}
  <section aria-label={title}>
    <h2 class="section-title">{title}</h2>
    <div class="card">
      <table class="even">
        <thead>
          <tr>
            <th>{t(rehearse.incident)}</th>
            <th>{t(common.cause)}</th>
            <th class="number">{t(rehearse.count)}</th>
            <th class="number">{t(rehearse.certain)}</th>
            <th>{t(rehearse.people)}</th>
          </tr>
        </thead>
        <tbody>
          {#each shifts as { what, why, count, certain, people, users }, index (index)}
            <tr>
              <td><Sentence phrase={what} /></td>
              <td><Sentence phrase={why} /></td>
              <td class="number">{wordCount(count)}</td>
              <td class="number">{wordCount(certain)}</td>
              <td>
                <details>
                  <summary>{t(rehearse.peopleCount, { count: people })}</summary>
                  <div class="spaced wrap">
                    {#each users as span, at (at)}<span><Value {span} /></span>{/each}
                    {#if people > users.length}{t(rehearse.more, { count: people - users.length })}{/if}
                  </div>
                </details>
              </td>
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
  </section>
{/if}

<style>
  th.number {
    width: 84px;
  }
  summary {
    min-height: 24px;
  }
</style>

<script lang="ts">
  import { rehearse } from '../../../../resources/texts/rehearse.ts';
  import type { Result } from '../../../engine/api/protocol.ts';
  import { t, wordCount } from '../../state/wording.ts';
  import Sentence from '../../ui/Sentence.svelte';
  import Delta from './Delta.svelte';

  const { rehearsal }: { rehearsal: NonNullable<Result<'preflight'>['rehearsal']> } = $props();
</script>

<section class="answer card" aria-label={t(rehearse.result)}>
  <div class="stack">
    {#each rehearsal.summary as phrase, index (index)}<p><Sentence {phrase} /></p>{/each}
    <p class="muted"><Sentence phrase={rehearsal.size} /></p>
  </div>
  {#if rehearsal.totals.length > 0}
    <table>
      <thead>
        <tr>
          <th>{t(rehearse.incident)}</th>
          {#each [rehearse.was, rehearse.after, rehearse.difference] as title (title)}
            <th class="number">{t(title)}</th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each rehearsal.totals as { symptom, what, today, after } (symptom)}
          <tr>
            <th scope="row"><Sentence phrase={what} /></th>
            <td class="number">{wordCount(today)}</td>
            <td class="number">{wordCount(after)}</td>
            <td class="number"><Delta by={after - today} /></td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(400px, 100%), 1fr));
    align-items: start;
    gap: 10px 24px;
  }
  p:first-child {
    font-size: 15px;
  }
</style>

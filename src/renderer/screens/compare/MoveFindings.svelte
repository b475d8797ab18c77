<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import { common } from '../../../../resources/texts/common.ts';
  import { compare } from '../../../../resources/texts/compare.ts';
  import type { Request } from '../../../engine/api/protocol.ts';
  import { query } from '../../state/query.svelte.ts';
  import { t } from '../../state/wording.ts';
  import Failure from '../../ui/Failure.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Sentence from '../../ui/Sentence.svelte';
  import SeverityIcon from '../../ui/SeverityIcon.svelte';
  import Finding from '../overview/Finding.svelte';

  interface Props {
    to: Request<'preflight'>['to'];
    oncancel: () => unknown;
    onretry: () => unknown;
  }

  const { to, oncancel, onretry }: Props = $props();
  const preflight = query('preflight', () => ({ to }));
  const catalog = query('catalog', () => ({}));
</script>

{#if preflight.problem}
  {#if preflight.problem.code !== 'cancelled'}<Failure problem={preflight.problem} />{/if}
  <p><button class="button" onclick={onretry}>{t(compare.again)}</button></p>
{:else if preflight.value}
  {const { findings, notChecked, tried, affected, users } = $derived(preflight.value)}
  <h2 class="inline">
    {#if affected > 0}
      <SeverityIcon severity={findings[0]?.severity ?? 'error'} />{t(compare.moveFails, {
        tried,
        affected,
        users,
      })}
    {:else}
      {#if notChecked.length === 0}<CircleCheck color="var(--good)" />{/if}{t(compare.moveWorks, { tried })}
    {/if}
  </h2>
  {#if notChecked.length > 0}
    <Notice severity="warning" title={t(compare.needs)}>
      {#each notChecked as { needs }, index (index)}<p><Sentence phrase={needs} /></p>{/each}
    </Notice>
  {/if}
  {#if findings.length > 0}
    <div class="card">
      {#each findings as finding (finding.rule + finding.severity)}
        <Finding {finding} articles={catalog.value?.keys ?? []} leads={false} scriptable={false} foreseen />
      {/each}
    </div>
  {/if}
{:else}
  <div class="inline">
    <progress aria-label={t(compare.trying)}></progress>
    <span role="status">{t(compare.trying)}</span>
    <button class="button" onclick={oncancel}>{t(common.cancel)}</button>
  </div>
{/if}

<style>
  h2 {
    font-size: 16px;
  }
  .inline {
    gap: 10px;
  }
  .card {
    overflow: clip;
  }
</style>

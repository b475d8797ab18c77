<script lang="ts">
  import Stethoscope from '@lucide/svelte/icons/stethoscope';
  import { history } from '../../../../resources/texts/history.ts';
  import { overview } from '../../../../resources/texts/overview.ts';
  import type { Result, Severity } from '../../../engine/api/protocol.ts';
  import { currentCase } from '../../state/current-case.svelte.ts';
  import { href } from '../../state/links.ts';
  import { query } from '../../state/query.svelte.ts';
  import { replay } from '../../state/replay.svelte.ts';
  import { offers, term } from '../../state/terms.ts';
  import { t } from '../../state/wording.ts';
  import SeverityIcon from '../../ui/SeverityIcon.svelte';

  interface Props {
    judgement: Result<'findings'>;
    onunchecked: () => void;
    onincidents: () => void;
  }
  const { judgement, onunchecked, onincidents }: Props = $props();
  const log = query('incidentGroups', () => (offers('history') ? { reach: replay.reach } : null));
  const countOf = (wanted: Severity) =>
    judgement.findings.filter(({ severity }) => severity === wanted).length;
  const counts = $derived({ errors: countOf('error'), warnings: countOf('warning') });
  const worst = $derived(judgement.findings[0]?.severity ?? 'info');
  const requests = $derived(currentCase.summary?.requestsAlone);
  const isPart = $derived(
    worst === 'info' &&
      !requests &&
      currentCase.summary?.sources.some(
        ({ state, loaded }) => loaded > 0 && ['excerpt', 'partial'].includes(state),
      ),
  );
  const verdicts = $derived({
    error: overview.verdictErrors,
    warning: overview.verdictWarnings,
    info: requests ? overview.verdictLogAlone : overview.verdictQuiet,
  });
</script>

<div class="verdict">
  <SeverityIcon severity={worst} />
  <div>
    <p class="line">{t(isPart ? overview.verdictPart : verdicts[worst], counts)}</p>
    {#if worst === 'info' && !isPart && !requests}<p>{t(overview.noProof)}</p>{/if}
    {#if currentCase.summary}
      <p class="muted">
        {#if requests}
          {t(overview.requestCount, { count: requests })}
        {:else if judgement.files && currentCase.summary.stores.length === 0}
          {t(overview.fileCount, { count: judgement.files.length })}
        {:else}
          {term('totals')}
        {/if}
        {#if judgement.notChecked.length > 0}
          · <button class="link" onclick={onunchecked}>
            {t(overview.uncheckedCount, { count: judgement.notChecked.length })}
          </button>{/if}
        {#if log.value?.incidents}
          · <button class="link" onclick={onincidents}>
            {t(history.incidentCount, { count: log.value.incidents })}
          </button>{/if}
      </p>
    {/if}
  </div>
  <a class="button primary push" href={href('investigate')}><Stethoscope />{t(overview.complaint)}</a>
</div>

<style>
  .verdict {
    display: flex;
    gap: 12px;
  }
  .verdict > :global(svg) {
    width: 24px;
    height: 24px;
    margin-top: 2px;
  }
  .line {
    font-size: 18px;
    font-weight: 600;
  }
</style>

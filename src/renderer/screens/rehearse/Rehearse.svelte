<script lang="ts">
  import { rehearse } from '../../../../resources/texts/rehearse.ts';
  import { currentCase } from '../../state/current-case.svelte.ts';
  import { query } from '../../state/query.svelte.ts';
  import { router } from '../../state/router.svelte.ts';
  import { t } from '../../state/wording.ts';
  import { changeIn, isEmpty, rehearseHref } from './change.ts';
  import ChangeForm from './ChangeForm.svelte';
  import Outcome from './Outcome.svelte';
  import Recommendation from './Recommendation.svelte';

  // Folding a finding alters the address too, and must not start the rehearsal again.
  const asked = $derived(JSON.stringify(changeIn(router.params)));
  const change = $derived(JSON.parse(asked) as ReturnType<typeof changeIn>);
  const recommends = $derived(router.params.recommend === 'true');
  const setup = query('setup', () => ({}));
  let attempt = $state(0);
  const retry = () => (attempt += 1);
</script>

<div class="pane">
  <div class="page">
    <p class="muted">{t(rehearse.lead)}</p>
    <ChangeForm
      {change}
      setup={setup.value}
      onsubmit={(next: typeof change, recommend: boolean) => {
        router.go(rehearseHref(next, recommend));
      }}
    />
    {#key `${asked} ${String(attempt)} ${String(currentCase.revision)}`}
      {#if recommends}<Recommendation {change} onretry={retry} />{/if}
      {#if !isEmpty(change)}
        <Outcome {change} {recommends} onretry={retry} />
      {:else if !recommends}
        <p class="muted">{t(rehearse.start)}</p>
      {/if}
    {/key}
  </div>
</div>

<script lang="ts">
  import { history } from '../../../../resources/texts/history.ts';
  import type { Request, Result } from '../../../engine/api/protocol.ts';
  import { phraseText, t } from '../../state/wording.ts';
  import Fold from '../../ui/Fold.svelte';
  import Sentence from '../../ui/Sentence.svelte';
  import { isUnfolded } from '../../state/folding.ts';
  import Trials from '../rehearse/Trials.svelte';
  import People from './People.svelte';

  interface Props {
    group: Result<'incidentGroups'>['groups'][number];
    span: Request<'incidentGroups'>;
  }
  const { group, span }: Props = $props();
  const unfolded = $derived(isUnfolded(group.id));
</script>

<li>
  <Fold class="inline head" part={group.id}>
    <strong>{phraseText(group.title)}</strong>
    <span class="note push">{phraseText(group.extent)}</span>
  </Fold>
  {#if unfolded}
    <div class="stack body">
      {#if group.preventions.length > 0}
        <dl class="facts">
          <dt>{t(history.prevention)}</dt>
          <dd>
            {#each group.preventions as phrase, index (index)}<p><Sentence {phrase} /></p>{/each}
            <Trials trials={group.trials} />
          </dd>
        </dl>
      {/if}
      {#key JSON.stringify(span)}<People asked={{ ...span, group: group.id }} />{/key}
    </div>
  {/if}
</li>

<style>
  li > :global(.head) {
    width: 100%;
    padding: 9px 14px;
  }
  li > :global(.head:hover) {
    background: var(--hover);
  }
  .note {
    text-align: right;
  }
  .body {
    --label-width: 90px;
    padding: 2px 16px 14px 36px;
  }
</style>

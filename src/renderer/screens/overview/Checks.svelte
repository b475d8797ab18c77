<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Minus from '@lucide/svelte/icons/minus';
  import { overview } from '../../../../resources/texts/overview.ts';
  import type { Result } from '../../../engine/api/protocol.ts';
  import { t } from '../../state/wording.ts';
  import Sentence from '../../ui/Sentence.svelte';
  import { isUnfolded } from '../../state/folding.ts';
  import Fold from '../../ui/Fold.svelte';

  let { judgement, unchecked = $bindable() }: { judgement: Result<'findings'>; unchecked?: HTMLElement } =
    $props();
  const { notChecked, passed } = $derived(judgement);
  const inapplicable = $derived(passed.filter(({ applicable }) => !applicable).length);
</script>

{#if notChecked.length > 0}
  <section bind:this={unchecked} tabindex="-1">
    <h2 class="section-title">{t(overview.notChecked)}<span class="tag">{notChecked.length}</span></h2>
    <dl class="padded card facts" style:--label-width="280px">
      {#each notChecked as { rule, name, needs } (rule)}<dt><Sentence phrase={name} /></dt>
        <dd><Sentence phrase={needs} /></dd>{/each}
    </dl>
  </section>
{/if}
{#if passed.length > 0}
  <section>
    <h2>
      <Fold part="passed">
        {t(overview.passed)}<span class="tag">{passed.length - inapplicable}</span>
        {#if inapplicable > 0}<span class="note">{t(overview.besides, { count: inapplicable })}</span>{/if}
      </Fold>
    </h2>
    {#if isUnfolded('passed')}
      <ul class="tiles padded card">
        {#each passed as { rule, name, applicable } (rule)}
          <li class="inline">
            {#if applicable}<Check color="var(--good)" />{:else}<Minus />{/if}
            <span>
              <Sentence phrase={name} />
              {#if !applicable}<span class="note">{t(overview.inapplicable)}</span>{/if}
            </span>
          </li>
        {/each}
      </ul>
    {/if}
  </section>
{/if}

<script lang="ts">
  import { common } from '../../../../resources/texts/common.ts';
  import { overview } from '../../../../resources/texts/overview.ts';
  import type { Disclosed, FindingResult } from '../../../engine/api/protocol.ts';
  import { entriesHref } from '../../state/links.ts';
  import { t } from '../../state/wording.ts';
  import CopyButton from '../../ui/CopyButton.svelte';
  import Sentence from '../../ui/Sentence.svelte';
  import { isUnfolded } from '../../state/folding.ts';
  import ShowMore from './ShowMore.svelte';

  const { finding, part }: { finding: Disclosed<FindingResult>; part: string } = $props();
  const few = 3;
  const { evidence, count } = $derived(finding);
  const shown = $derived(isUnfolded(part) ? evidence : evidence.slice(0, few));
  const idsOf = (items: typeof evidence) => [
    ...new Set(items.flatMap(({ entries }) => entries.map(({ id }) => id))),
  ];
</script>

<ul class="inset divided">
  {#each shown as item, index (index)}
    <li>
      <div>
        <Sentence phrase={item.summary} />
        {#if item.correction}
          <div class="correction">
            <span class="muted">{t(overview.correction)}</span><code>{item.correction}</code>
            <CopyButton text={item.correction} />
          </div>
        {/if}
      </div>
      {#if item.entries.length > 0}<a class="link push" href={entriesHref({ ids: idsOf([item]) })}>
          {t(common.entryCount, { count: item.entries.length })}
        </a>{/if}
    </li>
  {/each}
</ul>
{#if count > 1}
  <p class="inline">
    {#if shown.length < count}<span class="muted">
        {t(overview.firstOf, { shown: shown.length, count })}
      </span>{/if}
    <ShowMore {part} hidden={evidence.length - few} />
    {#if idsOf(evidence).length > 1}<a class="link push" href={entriesHref({ ids: idsOf(evidence) })}>
        {t(overview.allEntries)}
      </a>{/if}
  </p>
{/if}

<style>
  ul {
    padding: 0;
  }
  li {
    display: flex;
    gap: 20px;
    padding: 4px 10px;
  }
  .correction {
    display: flex;
    align-items: baseline;
    gap: 10px;
    overflow-wrap: anywhere;
  }
  .correction > :not(code),
  .correction :global(button) {
    flex: none;
  }
  .correction :global(button) {
    align-self: center;
    height: 22px;
    font-size: 12px;
  }
  p {
    gap: 14px;
    padding: 4px 10px 0;
    font-size: 12px;
  }
</style>

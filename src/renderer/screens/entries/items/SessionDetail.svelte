<script lang="ts">
  import { items } from '../../../../../resources/texts/items.ts';
  import { href } from '../../../state/links.ts';
  import { masked } from '../../../state/query.svelte.ts';
  import { phraseText, t } from '../../../state/wording.ts';
  import Failure from '../../../ui/Failure.svelte';
  import RevealButton from '../../../ui/RevealButton.svelte';
  import Value from '../../../ui/Value.svelte';
  import Fields from '../Fields.svelte';
  import Cost from './Cost.svelte';
  import States from './States.svelte';

  const { id }: { id: number } = $props();
  let revealing = $state(false);
  const found = masked(
    'session',
    () => ({ id }),
    () => revealing,
  );
  const session = $derived(found.value);
</script>

<section class="detail stack padded pane" aria-label={t(items.detail)}>
  <Failure problem={found.problem} />
  {#if session}
    {const owner = $derived(session.owner.link?.to === 'owner' ? session.owner.link.owner : undefined)}
    <div class="wrap">
      <h2><Value span={session.owner} /></h2>
      <States {session} />
      <RevealButton bind:revealing />
    </div>
    {#if session.application.text}<p><Value span={session.application} /></p>{/if}
    <Fields group={session.storage} />
    <p class="wrap spaced">
      <a href={href('investigate', { owner })}>{t(items.investigate)}</a>
      {#if session.readable && session.items > 0}<a href={href('simulator', { owner })}>
          {t(items.simulate)}
        </a>{/if}
    </p>
    {#if session.items > 0}
      <h3>{t(items.bySize)}</h3>
      <ul>
        {#each session.largest as { entry, key, summary, size } (entry)}
          <li class="inline">
            <a class="code clip" href={href('entries', { owner, entry, sort: 'size' })}>
              {key.text || t(items.unnamed)}
            </a>
            <span class="note clip" title={phraseText(summary)}>{phraseText(summary)}</span>
            <Cost bytes={size} of={session.uncompressedSize} />
          </li>
        {/each}
      </ul>
      {#if session.items > session.largest.length}
        <p class="note">{t(items.moreItems, { count: session.items - session.largest.length })}</p>
      {/if}
    {/if}
  {/if}
</section>

<style>
  li {
    height: 26px;
  }
  li a {
    flex: none;
    max-width: 50%;
  }
</style>

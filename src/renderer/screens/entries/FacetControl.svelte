<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import X from '@lucide/svelte/icons/x';
  import { entries } from '../../../../resources/texts/entries.ts';
  import type { EntryFilter, Link, Result } from '../../../engine/api/protocol.ts';
  import { query } from '../../state/query.svelte.ts';
  import { router } from '../../state/router.svelte.ts';
  import { t } from '../../state/wording.ts';
  import Chooser from '../../ui/Chooser.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Picker from '../../ui/Picker.svelte';
  import { suggestionChoice } from '../../ui/suggestion-choice.ts';
  import type { Facet } from './facets.ts';

  const {
    facet,
    filter,
    catalog,
  }: { facet: Facet; filter: EntryFilter; catalog: Result<'catalog'> | undefined } = $props();
  let open = $state(false);
  let text = $state('');

  const title = $derived(facet.title);
  const described = $derived(facet.describe(filter, catalog));
  const kind = $derived(facet.suggests);
  const suggestions = query('suggest', () => (open && kind ? { text, kinds: [kind] } : null));
  const named = query('suggest', () => {
    if (kind === 'item') return filter.key?.match(/^item-\d+$/) ? { text: filter.key, kinds: [kind] } : null;
    return described && (kind === 'user' || kind === 'site')
      ? { text: `${kind}-${described}`, kinds: [kind] }
      : null;
  });
  const value = $derived(named.value?.[0]?.value.text ?? described);

  const cleared = $derived(Object.fromEntries([...facet.params, 'entry'].map((name) => [name, null])));
  const narrowedTo = (link: Link) => router.with({ ...cleared, ...link, to: null });
  const suggested = $derived(
    suggestions.value?.flatMap((one) =>
      one.value.link ? suggestionChoice(one, narrowedTo(one.value.link)) : [],
    ),
  );
  const offered = $derived(
    facet
      .options?.(text, catalog)
      .map((option) => ({ ...option, address: router.with({ ...cleared, ...option.sets }) })),
  );
  const choices = $derived(offered ? [...(suggested ?? []), ...offered] : suggested);
</script>

<span class={['facet', { set: value !== undefined }]}>
  {#if kind ?? facet.options}
    <Picker
      bind:open={() => open, (next) => ([open, text] = [next, ''])}
      label={t(entries.filterBy, { name: title })}
      quiet
    >
      {#snippet trigger()}
        {#if value === undefined}{title}<ChevronDown />{:else}{title}:
          <strong class="clip">{value}</strong>{/if}
      {/snippet}
      <Chooser
        label={t(entries.filterBy, { name: title })}
        bind:text
        {choices}
        pending={suggestions.pending}
        onchosen={() => (open = false)}
      />
    </Picker>
  {:else if value !== undefined}
    <span class="button quiet">{title}: <strong>{value}</strong></span>
  {/if}
  {#if value !== undefined}
    <IconButton
      icon={X}
      label={t(entries.removeFilter, { name: `${title}: ${value}` })}
      onclick={() => {
        router.go(router.with(cleared));
      }}
    />
  {/if}
</span>

<style>
  .facet {
    display: inline-flex;
    border-radius: var(--radius);
  }
  .set {
    background: var(--selected);
  }
  strong {
    max-width: 200px;
    color: var(--text);
  }
</style>

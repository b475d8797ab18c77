<script lang="ts">
  import { catalog } from '../../../resources/texts/catalog.ts';
  import { common } from '../../../resources/texts/common.ts';
  import { currentCase } from '../state/current-case.svelte.ts';
  import { dialogs } from '../state/dialogs.svelte.ts';
  import { linkHref } from '../state/links.ts';
  import { query } from '../state/query.svelte.ts';
  import { term } from '../state/terms.ts';
  import { phraseText, t } from '../state/wording.ts';
  import Chooser from '../ui/Chooser.svelte';
  import { suggestionChoice } from '../ui/suggestion-choice.ts';

  let text = $state('');
  const suggestions = query('suggest', () => (currentCase.summary ? { text } : null));
  const articles = query('catalog', () => (currentCase.summary ? null : { words: text }));

  const choices = $derived(
    suggestions.value?.flatMap((suggestion) =>
      suggestion.value.link
        ? {
            ...suggestionChoice(suggestion, linkHref(suggestion.value.link)),
            kind:
              suggestion.kind === 'owner'
                ? term('owner')
                : t(common[suggestion.kind === 'visit' ? 'entries' : suggestion.kind]),
          }
        : [],
    ) ??
      articles.value?.keys.map(({ kind, pattern, title }) => ({
        address: linkHref({ to: 'key', kind }),
        label: pattern,
        detail: phraseText(title),
        kind: t(common.key),
      })),
  );
</script>

<Chooser
  label={term('findHint') || t(catalog.search)}
  bind:text
  {choices}
  pending={suggestions.pending || articles.pending}
  onchosen={() => (dialogs.finder = false)}
/>

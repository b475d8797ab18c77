<script lang="ts">
  import { timeline } from '../../../../resources/texts/timeline.ts';
  import { query } from '../../state/query.svelte.ts';
  import { t } from '../../state/wording.ts';
  import Chooser from '../../ui/Chooser.svelte';
  import { suggestionChoice } from '../../ui/suggestion-choice.ts';

  const { address, onchosen }: { address: (user: number) => string; onchosen?: () => void } = $props();
  let text = $state('');
  const recent = query('recentUsers', () => ({}));
  const found = query('suggest', () => (text === '' ? null : { text, kinds: ['user'] }));
  const people = $derived(
    text === ''
      ? recent.value?.map((value) => ({ kind: 'user' as const, value, detail: null }))
      : found.value,
  );
  const choices = $derived(
    people?.flatMap((one) =>
      one.value.link?.to === 'user' ? suggestionChoice(one, address(one.value.link.user)) : [],
    ),
  );
</script>

<Chooser label={t(timeline.findPerson)} bind:text {choices} onchosen={() => onchosen?.()} />

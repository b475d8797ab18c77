<script lang="ts">
  import { common } from '../../../../resources/texts/common.ts';
  import { query } from '../../state/query.svelte.ts';
  import { t } from '../../state/wording.ts';
  import Chooser from '../../ui/Chooser.svelte';
  import { subjectChoices } from '../investigate/subject-choices.ts';

  const { address, onchosen }: { address: (user: number) => string; onchosen?: () => void } = $props();
  let text = $state('');
  const recent = query('recentUsers', () => ({}));
  const found = query('suggest', () => (text === '' ? null : { text, kinds: ['user'] }));
  const people = $derived(text === '' ? recent.value : found.value);
  const choices = $derived(people && subjectChoices(people, address));
</script>

<Chooser
  label={t(common.findUser)}
  bind:text
  {choices}
  pending={(text === '' ? recent : found).pending}
  onchosen={() => onchosen?.()}
/>

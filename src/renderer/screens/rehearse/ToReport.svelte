<script lang="ts">
  import Bookmark from '@lucide/svelte/icons/bookmark';
  import { rehearse } from '../../../../resources/texts/rehearse.ts';
  import { href } from '../../state/links.ts';
  import { router } from '../../state/router.svelte.ts';
  import { t } from '../../state/wording.ts';
  import { choices } from '../report/choices.svelte.ts';
  import type { Change } from './change.ts';

  const { change, recommend }: { change: Change; recommend: boolean } = $props();
  const rehearsed = $derived({ ...change, recommend });
  const isAdded = $derived(JSON.stringify(choices.request.rehearsed) === JSON.stringify(rehearsed));

  function add() {
    if (isAdded) router.go(href('report'));
    else [choices.rehearsed, choices.withRehearsal] = [rehearsed, true];
  }
</script>

<button class="button push" onclick={add}>
  <Bookmark />{t(isAdded ? rehearse.inReport : rehearse.addToReport)}
</button>

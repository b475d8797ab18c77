<script lang="ts">
  import { common } from '../../../../../resources/texts/common.ts';
  import { items } from '../../../../../resources/texts/items.ts';
  import { href } from '../../../state/links.ts';
  import { router } from '../../../state/router.svelte.ts';
  import { t } from '../../../state/wording.ts';
  import Segments from '../../../ui/Segments.svelte';

  const view = $derived(router.params.view === 'sessions' ? 'sessions' : 'items');
</script>

<Segments
  label={t(items.view)}
  options={[
    ['items', t(common.items)],
    ['sessions', t(items.sessions)],
  ]}
  bind:value={
    () => view,
    (chosen) => {
      if (chosen !== view) router.go(href('entries', { view: chosen, owner: router.params.owner }));
    }
  }
/>

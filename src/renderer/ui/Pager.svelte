<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { common } from '../../../resources/texts/common.ts';
  import { items } from '../../../resources/texts/items.ts';
  import { t } from '../state/wording.ts';
  import IconButton from './IconButton.svelte';
  import { pageSize } from './paging.ts';

  interface Props {
    /** A heading for what is paged. Without one, it is the foot of a list. */
    title?: string;
    from: number;
    step?: number;
    total: number;
    onturn: (from: number) => void;
  }
  const { title, from, step = pageSize, total, onturn }: Props = $props();

  const last = $derived(Math.min(total, from + step));
  const isPaged = $derived(total > step || from > 0);
  const turns = $derived([
    {
      icon: ChevronLeft,
      to: Math.max(0, from - step),
      isEnd: from === 0,
      label: title ? items.previous : common.previousPage,
    },
    { icon: ChevronRight, to: last, isEnd: last === total, label: title ? items.next : common.nextPage },
  ]);
</script>

<div class={['inline', { statusbar: !title }]}>
  {#if title}<h3>{title}</h3>{/if}
  {#if isPaged || !title}<span class="note push">
      {t(common.range, { first: from + 1, last, total })}
    </span>{/if}
  {#each isPaged ? turns : [] as { icon, to, isEnd, label } (icon)}
    <IconButton
      {icon}
      label={t(label, { what: title ?? '' })}
      disabled={isEnd}
      onclick={() => {
        onturn(to);
      }}
    />
  {/each}
</div>

<style>
  div :global(button) {
    height: 22px;
    padding: 0 4px;
  }
</style>

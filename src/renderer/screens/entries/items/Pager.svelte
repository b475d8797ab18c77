<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { items } from '../../../../../resources/texts/items.ts';
  import { t } from '../../../state/wording.ts';

  interface Props {
    title: string;
    from: number;
    step: number;
    total: number;
    onturn: (from: number) => void;
  }

  const { title, from, step, total, onturn }: Props = $props();
  const last = $derived(Math.min(total, from + step));
</script>

<div class="inline">
  <h3>{title}</h3>
  {#if total > step || from > 0}
    <span class="note push">{t(items.range, { first: from + 1, last, total })}</span>
    <button
      class="button quiet"
      aria-label={t(items.previous, { what: title })}
      disabled={from === 0}
      onclick={() => {
        onturn(Math.max(0, from - step));
      }}
    >
      <ChevronLeft />
    </button>
    <button
      class="button quiet"
      aria-label={t(items.next, { what: title })}
      disabled={last === total}
      onclick={() => {
        onturn(last);
      }}
    >
      <ChevronRight />
    </button>
  {/if}
</div>

<style>
  button {
    height: 22px;
    padding: 0 4px;
  }
</style>

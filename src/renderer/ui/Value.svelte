<script lang="ts">
  import type { Span } from '../../engine/api/protocol.ts';
  import { linkHref } from '../state/links.ts';
  import { common } from '../../../resources/texts/common.ts';
  import { t } from '../state/wording.ts';

  /** In a list that the arrow keys walk, `tabindex` keeps links out of the tab order. */
  const { span, tabindex }: { span: Span; tabindex?: -1 } = $props();
  const look = $derived({ code: span.code, withheld: span.withheld });
  const title = $derived(span.withheld ? t(common.withheld) : undefined);
</script>

{#if span.link}<a href={linkHref(span.link)} class={look} {title} {tabindex}>{span.text}</a>{:else}<span
    class={look}
    {title}
  >
    {span.text}
  </span>{/if}{#if span.note}<span class="note">{` ${span.note}`}</span>{/if}

<style>
  .withheld {
    padding: 1px 4px;
  }
  .withheld:not(:focus-visible) {
    border-radius: 3px;
    background: var(--hover);
    outline: 1px dashed var(--line-strong);
    outline-offset: -1px;
  }
  .note {
    margin-inline: 1px 2px;
  }
</style>

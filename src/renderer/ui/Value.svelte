<script lang="ts">
  import type { Span } from '../../engine/api/protocol.ts';
  import { linkHref } from '../state/links.ts';
  import { common } from '../../../resources/texts/common.ts';
  import { t } from '../state/wording.ts';

  /** In a list that the arrow keys walk, `tabindex` keeps links out of the tab order. */
  const { span, tabindex }: { span: Span; tabindex?: -1 } = $props();
  const look = $derived({ code: span.code, withheld: span.withheld });
  const title = $derived(span.withheld ? t(common.withheld) : undefined);

  /** Longer than any sentence of our own, so only stored text is folded. */
  const longest = 800;
  let unfolded = $state<string>();
  const folded = $derived(span.text.length > longest && unfolded !== span.text);
  const text = $derived(folded ? span.text.replace(/^(.{160}).*/su, '$1…') : span.text);
</script>

{#if span.link}<a href={linkHref(span.link)} class={look} {title} {tabindex}>{text}</a>{:else}<span
    class={look}
    {title}
  >
    {text}
  </span>{/if}{#if folded}<button class="link" {tabindex} onclick={() => (unfolded = span.text)}>
    {t(common.showWhole)}
  </button>{/if}{#if span.note}<span class="note">{` ${span.note}`}</span>{/if}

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

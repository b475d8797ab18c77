<script lang="ts">
  import { items } from '../../../../../resources/texts/items.ts';
  import { masked } from '../../../state/query.svelte.ts';
  import { t } from '../../../state/wording.ts';
  import Pager from '../../../ui/Pager.svelte';

  const { entry, path, revealing }: { entry: number; path: number[]; revealing: boolean } = $props();
  /** A page that was turned to holds only until another node is selected. */
  let turned = $state.raw<{ path: number[]; offset: number }>();
  const found = masked(
    'itemBytes',
    () => ({ entry, path, offset: turned?.path === path ? turned.offset : undefined }),
    () => revealing,
  );

  const width = 16;
  const lines = $derived.by(() => {
    if (!found.value) return [];
    const { start, end, hex, marked } = found.value;
    const cells = Array.from({ length: end - start }, (_, index) => {
      const digits = hex.withheld ? '••' : hex.text.slice(2 * index, 2 * index + 2).toUpperCase();
      const byte = Number.parseInt(digits, 16);
      const at = start + index;
      return {
        digits,
        letter: byte >= 0x20 && byte < 0x7f ? String.fromCharCode(byte) : '·',
        marked: marked.some((span) => span.start <= at && at < span.end),
      };
    });
    return Array.from({ length: Math.ceil(cells.length / width) }, (_, line) => ({
      address: (start + line * width).toString(16).toUpperCase().padStart(6, '0'),
      cells: cells.slice(line * width, (line + 1) * width),
    }));
  });
</script>

{#if found.value}
  {const { size, start, step, overview } = $derived(found.value)}
  <section class="stack tight" aria-label={t(items.bytes)}>
    <Pager
      title={t(items.bytes)}
      from={start}
      {step}
      total={size}
      onturn={(offset: number) => (turned = { path, offset })}
    />
    <svg viewBox="0 0 {size} 1" preserveAspectRatio="none" aria-hidden="true">
      {#each overview as span (span.start)}<rect
          x={span.start}
          width={span.end - span.start}
          height="1"
        />{/each}
    </svg>
    <div class="code lines">
      {#each lines as { address, cells } (address)}
        <div class="line">
          <span class="muted">{address}</span>
          <span class="digits">
            {#each cells as { digits, marked }, index (index)}<svelte:element this={marked ? 'mark' : 'span'}>
                {digits}
              </svelte:element>{/each}
          </span>
          <span class="letters" aria-hidden="true">
            {#each cells as { letter, marked }, index (index)}<span class={{ marked }}>{letter}</span>{/each}
          </span>
        </div>
      {/each}
    </div>
  </section>
{/if}

<style>
  svg {
    width: 100%;
    height: 5px;
    background: var(--line);
    fill: var(--bar);
  }
  .lines {
    padding: 4px 8px;
    border-radius: var(--radius);
    background: var(--canvas);
    font-size: 11px;
    line-height: 16px;
    white-space: pre;
    container-type: inline-size;
  }
  .line {
    display: flex;
    gap: 8px;
  }
  .digits {
    display: grid;
    grid-template-columns: repeat(16, minmax(2ch, 2.8ch));
    text-align: center;
  }
  .letters {
    display: flex;
  }
  .marked {
    background: var(--hit);
  }
  @container (width < 460px) {
    .letters {
      display: none;
    }
  }
</style>

<script lang="ts" module>
  import { remembered } from '../../state/remembered.svelte.ts';

  const layout = remembered('raw-layout', (stored) => (stored === 'asStored' ? stored : 'indented'));
</script>

<script lang="ts">
  import { entries } from '../../../../resources/texts/entries.ts';
  import type { Span } from '../../../engine/api/protocol.ts';
  import { t } from '../../state/wording.ts';
  import CopyButton from '../../ui/CopyButton.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Segments from '../../ui/Segments.svelte';
  import Value from '../../ui/Value.svelte';
  import { indentJson, splitAtHits } from './raw-text.ts';

  const { value, clipped, search }: { value: Span; clipped: boolean; search: string | undefined } = $props();
  const indented = $derived(indentJson(value.text));
  const text = $derived((layout.value === 'indented' ? indented : undefined) ?? value.text);
</script>

<div class="wrap">
  <h3>{t(entries.raw)}</h3>
  <span class="push"></span>
  {#if indented !== undefined}
    <Segments
      label={t(entries.raw)}
      options={[
        ['indented', t(entries.indented)],
        ['asStored', t(entries.asStored)],
      ]}
      bind:value={layout.value}
    />
  {/if}
  {#if !value.withheld && text !== ''}<CopyButton {text} />{/if}
</div>
{#if clipped}<Notice severity="info">{t(entries.clipped)}</Notice>{/if}
{#if value.withheld}
  <p><Value span={value} /></p>
{:else if text === ''}
  <p class="muted">{t(entries.emptyValue)}</p>
{:else}
  <pre class="inset">{#each splitAtHits(text, search) as piece, index (index)}{#if index % 2}<mark
          >{piece}</mark
        >{:else}{piece}{/if}{/each}</pre>
{/if}

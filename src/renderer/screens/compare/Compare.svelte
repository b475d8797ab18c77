<script lang="ts">
  import { compare } from '../../../../resources/texts/compare.ts';
  import { currentCase } from '../../state/current-case.svelte.ts';
  import { href } from '../../state/links.ts';
  import { router } from '../../state/router.svelte.ts';
  import { t } from '../../state/wording.ts';
  import Segments from '../../ui/Segments.svelte';
  import Captures from './Captures.svelte';
  import Move from './Move.svelte';

  const canMove = $derived(currentCase.summary?.offers.preflight === true);
  const mode = $derived(router.params.to === undefined || !canMove ? 'captures' : 'move');
</script>

<h1 class="unseen">{t(compare.title)}</h1>
{#if canMove}<div class="inline">
    <Segments
      label={t(compare.what)}
      options={[
        ['captures', t(compare.captures)],
        ['move', t(compare.move)],
      ]}
      bind:value={
        () => mode,
        (chosen) => {
          if (chosen !== mode) router.go(href('compare', { to: chosen === 'move' ? '' : null }));
        }
      }
    />
  </div>{/if}
{#if mode === 'move'}<Move />{:else}<Captures />{/if}

<style>
  div {
    padding: 8px 12px;
    border-bottom: 1px solid var(--line);
    background: var(--surface);
  }
</style>

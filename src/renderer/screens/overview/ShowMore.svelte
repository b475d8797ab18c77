<script lang="ts">
  import { overview } from '../../../../resources/texts/overview.ts';
  import { flip, isUnfolded } from '../../state/folding.ts';
  import { t } from '../../state/wording.ts';

  const { part, hidden }: { part: string; hidden: number } = $props();
</script>

{#if hidden > 0}
  <button
    class="link"
    aria-expanded={isUnfolded(part)}
    onclick={() => {
      flip(part);
    }}
  >
    {isUnfolded(part) ? t(overview.showFewer) : t(overview.showMore, { count: hidden })}
  </button>
{/if}

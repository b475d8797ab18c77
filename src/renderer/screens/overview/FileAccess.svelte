<script lang="ts">
  import { common } from '../../../../resources/texts/common.ts';
  import { overview } from '../../../../resources/texts/overview.ts';
  import type { Result } from '../../../engine/api/protocol.ts';
  import { t } from '../../state/wording.ts';
  import { isUnfolded } from '../../state/folding.ts';
  import Fold from '../../ui/Fold.svelte';

  const { files }: { files: NonNullable<Result<'findings'>['files']> } = $props();
  const step = 300;
  let shown = $state(step);
</script>

<section>
  <h2>
    <Fold part="files">
      {t(overview.fileAccess)}<span class="tag">{files.length}</span>
    </Fold>
  </h2>
  {#if isUnfolded('files')}
    <ul class="tiles padded card">
      {#each files.slice(0, shown) as { file, access }, index (index)}
        <li><span class="muted">{access ?? t(common.unknown)}</span><code>{file}</code></li>
      {/each}
      {#if files.length > shown}
        <li>
          <button class="link" onclick={() => (shown += step)}>
            {t(overview.showMore, { count: Math.min(step, files.length - shown) })}
          </button>
        </li>
      {/if}
    </ul>
  {/if}
</section>

<style>
  li {
    display: flex;
    align-items: baseline;
  }
  li span {
    flex: 0 0 76px;
  }
</style>

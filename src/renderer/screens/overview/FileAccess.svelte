<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { overview } from '../../../../resources/texts/overview.ts';
  import type { Result } from '../../../engine/api/protocol.ts';
  import { t } from '../../state/wording.ts';
  import { flip, isUnfolded } from './folding.ts';

  const { files }: { files: NonNullable<Result<'findings'>['files']> } = $props();
  const step = 300;
  let shown = $state(step);
</script>

<section>
  <h2>
    <button
      class="section-title"
      aria-expanded={isUnfolded('files')}
      onclick={() => {
        flip('files');
      }}
    >
      {#if isUnfolded('files')}<ChevronDown />{:else}<ChevronRight />{/if}
      {t(overview.fileAccess)}<span class="tag">{files.length}</span>
    </button>
  </h2>
  {#if isUnfolded('files')}
    <ul class="card">
      {#each files.slice(0, shown) as { file, access }, index (index)}
        <li><span class="muted">{access ?? t(overview.unknownAccess)}</span><code>{file}</code></li>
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
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(320px, 1fr));
    gap: 6px 16px;
    padding: 12px 16px;
  }
  li {
    display: flex;
    align-items: baseline;
    overflow-wrap: anywhere;
  }
  li span {
    flex: 0 0 76px;
  }
</style>

<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import { shell } from '../../../resources/texts/shell.ts';
  import { router } from '../state/router.svelte.ts';
  import { t } from '../state/wording.ts';

  const ways = [
    { by: -1, label: shell.back, keys: 'Alt+←', Icon: ArrowLeft },
    { by: 1, label: shell.forward, keys: 'Alt+→', Icon: ArrowRight },
  ];
</script>

<div>
  {#each ways as { by, label, keys, Icon } (by)}
    <button
      class="button quiet"
      aria-label={t(label)}
      title="{t(label)} ({keys})"
      disabled={!router.canMove(by)}
      onclick={() => {
        history.go(by);
      }}
    >
      <Icon />
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
  }
  button {
    padding: 0 6px;
  }
</style>

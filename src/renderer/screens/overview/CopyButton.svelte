<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import { remedy } from '../../../../resources/texts/remedy.ts';
  import { t } from '../../state/wording.ts';

  /** Disabled while there is no text. */
  const { text, label }: { text: string | undefined; label: string } = $props();
  let last = $state.raw<{ text: string; outcome: 'copied' | 'copyFailed' }>();

  async function copy() {
    const copied = text ?? '';
    const outcome = await navigator.clipboard.writeText(copied).then(
      () => 'copied' as const,
      () => 'copyFailed' as const,
    );
    last = { text: copied, outcome };
  }
</script>

<button class="button" disabled={text === undefined} onclick={copy}><Copy />{label}</button>
<span class="note" role="status">{last && last.text === text ? t(remedy[last.outcome]) : ''}</span>

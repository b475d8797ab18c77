<script lang="ts">
  import { open } from '../../../../resources/texts/open.ts';
  import { currentCase, type Opening } from '../../state/current-case.svelte.ts';
  import { t } from '../../state/wording.ts';

  interface Props {
    /** Of the problem, which may have nothing to do with encodings. */
    code: string;
    opening: Opening | undefined;
    onchoose?: () => void;
  }

  const { code, opening, onchoose }: Props = $props();
  const encodings = { cp932: 'Shift_JIS', utf8: 'UTF-8', 'euc-jp': 'EUC-JP', utf16le: 'UTF-16' };
</script>

{#if opening && ['not-utf8', 'unknown-encoding'].includes(code)}
  <div class="wrap" role="group" aria-label={t(open.encodings)}>
    <span class="label">{t(open.encodings)}</span>
    {#each Object.entries(encodings) as [encoding, name] (encoding)}
      <button
        class="button"
        disabled={encoding === opening.encoding}
        onclick={() => {
          void currentCase.chooseEncoding(opening, encoding);
          onchoose?.();
        }}
      >
        {name}
      </button>
    {/each}
  </div>
{/if}

<style>
  .label {
    align-self: center;
  }
</style>

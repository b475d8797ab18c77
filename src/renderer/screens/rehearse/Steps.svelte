<script lang="ts">
  import { rehearse } from '../../../../resources/texts/rehearse.ts';
  import type { Result } from '../../../engine/api/protocol.ts';
  import { t } from '../../state/wording.ts';
  import CopyButton from '../../ui/CopyButton.svelte';
  import Sentence from '../../ui/Sentence.svelte';

  const { steps }: { steps: Result<'preflight'>['parameters'] } = $props();
</script>

<ol class="stack">
  {#each steps as { text, file, lines }, index (index)}
    <li>
      <p>
        {#if file}<code>{file}</code>:&nbsp;{/if}<Sentence phrase={text} />
      </p>
      {#if file && lines}
        <div class="card inline">
          <pre class="grow">{lines}</pre>
          <CopyButton text={lines} label={t(rehearse.copy, { file })} />
        </div>
      {/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    padding-left: 20px;
    list-style: decimal;
  }
  div {
    margin-top: 4px;
    padding: 6px 10px;
  }
</style>

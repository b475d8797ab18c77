<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import FileCode from '@lucide/svelte/icons/file-code';
  import { common } from '../../../../resources/texts/common.ts';
  import { remedy } from '../../../../resources/texts/remedy.ts';
  import type { Disclosed, FindingResult } from '../../../engine/api/protocol.ts';
  import { language } from '../../state/preferences.ts';
  import { query } from '../../state/query.svelte.ts';
  import { saveText } from '../../state/save-text.ts';
  import { phraseText, t } from '../../state/wording.ts';
  import CopyButton from '../../ui/CopyButton.svelte';
  import Listing from '../../ui/Listing.svelte';
  import Failure from '../../ui/Failure.svelte';
  import Modal from '../../ui/Modal.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Segments from '../../ui/Segments.svelte';

  const { finding }: { finding: Disclosed<FindingResult> } = $props();
  const longestPreview = 30_000;
  let open = $state(false);
  let part = $state<'whole' | 'lookOnly'>('whole');
  const lookOnly = $derived(part === 'lookOnly');
  const answer = query(
    'remedy',
    () => (open ? { rule: finding.rule, severity: finding.severity, language: language(), lookOnly } : null),
    'revealed',
  );
  // The last answer lingers, and a script that deletes must never be copied as the one that only looks.
  const current = $derived(answer.value?.lookOnly === lookOnly ? answer.value : undefined);
</script>

<button class="button" aria-haspopup="dialog" onclick={() => (open = true)}>
  <FileCode />{t(remedy.show)}
</button>
<Modal bind:open title={t(remedy.title, { name: phraseText(finding.name) })} width={920}>
  <div class="body">
    <Failure problem={answer.problem} />
    {#if answer.value}
      {const { entries, subject, holdsSecrets, script } = $derived(answer.value)}
      <p>{t(remedy[subject ?? 'covers'], { count: entries })}</p>
      {#if holdsSecrets}<Notice severity="warning">
          {t(subject ? remedy.sessionIds : remedy.secrets)}
        </Notice>{/if}
      <div class="wrap">
        <Segments
          label={t(remedy.part)}
          options={[
            ['whole', t(remedy.whole)],
            ['lookOnly', t(remedy.lookOnly)],
          ]}
          bind:value={part}
        />
        <button
          class="button"
          disabled={!current}
          onclick={() => {
            if (current) saveText(current.fileName, current.script.text);
          }}
        >
          <Download />{t(remedy.save)}
        </button>
        <CopyButton text={current?.script.text} />
      </div>
      <Listing text={script.text.slice(0, longestPreview)} label={t(remedy.show)} />
      {#if script.text.length > longestPreview}<p class="note">{t(remedy.clipped)}</p>{/if}
    {:else if !answer.problem}
      <p class="muted" role="status">{t(common.loading)}</p>
    {/if}
  </div>
</Modal>

<style>
  .body {
    display: grid;
    gap: 10px;
  }
</style>

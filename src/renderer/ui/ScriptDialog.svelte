<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { common } from '../../../resources/texts/common.ts';
  import { remedy } from '../../../resources/texts/remedy.ts';
  import type { RemedySubject } from '../../engine/api/protocol.ts';
  import { language } from '../state/preferences.ts';
  import { query } from '../state/query.svelte.ts';
  import { saveText } from '../state/save-text.ts';
  import { t } from '../state/wording.ts';
  import CopyButton from './CopyButton.svelte';
  import Listing from './Listing.svelte';
  import Failure from './Failure.svelte';
  import Modal from './Modal.svelte';
  import Notice from './Notice.svelte';
  import Segments from './Segments.svelte';

  let {
    open = $bindable(),
    title,
    subject,
  }: { open: boolean; title: string; subject: RemedySubject } = $props();
  const longestPreview = 30_000;
  let part = $state<'whole' | 'lookOnly'>('whole');
  const lookOnly = $derived(part === 'lookOnly');
  const answer = query(
    'remedy',
    () => (open ? { ...subject, language: language(), lookOnly } : null),
    'revealed',
  );
  // The last answer lingers, and a script that deletes must never be copied as the one that only looks.
  const current = $derived(answer.value?.lookOnly === lookOnly ? answer.value : undefined);
</script>

<Modal bind:open {title} width={920}>
  <div class="stack">
    <Failure problem={answer.problem} />
    {#if answer.value}
      {const { entries, subject: kind, holdsSecrets, script } = $derived(answer.value)}
      <p>{t(remedy[kind ?? 'covers'], { count: entries })}</p>
      {#if holdsSecrets}<Notice severity="warning">
          {t(kind ? remedy.sessionIds : remedy.secrets)}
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
          <Download />{t(common.save)}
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

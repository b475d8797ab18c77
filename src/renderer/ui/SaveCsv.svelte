<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { common } from '../../../resources/texts/common.ts';
  import { sheet } from '../../../resources/texts/sheet.ts';
  import type { Answer, Disclosed, Problem, Request, Result } from '../../engine/api/protocol.ts';
  import { currentCase } from '../state/current-case.svelte.ts';
  import { ask } from '../state/host.svelte.ts';
  import { language } from '../state/preferences.ts';
  import { saveText } from '../state/save-text.ts';
  import { t } from '../state/wording.ts';
  import Failure from './Failure.svelte';
  import KeepNames from './KeepNames.svelte';
  import Modal from './Modal.svelte';

  const { subject, name }: { subject: Request<'sheet'>['subject']; name: string } = $props();
  let open = $state(false);
  let withNames = $state(false);
  let rows = $state<number>();
  let problem = $state.raw<Disclosed<Problem>>();
  /** Closing the dialog, or changing the case, leaves the run that it numbers. */
  let run = 0;

  $effect(() => {
    if (open && currentCase.revision >= 0) [withNames, rows, problem] = [false, undefined, undefined];
    return () => {
      run++;
    };
  });

  async function save() {
    const [own, request] = [++run, { subject: $state.snapshot(subject), language: language(), withNames }];
    const parts: string[] = [];
    rows = 0;
    for (let after: number | null = 0; after !== null;) {
      const answer: Answer<Result<'sheet'>> = await ask('sheet', { ...request, after });
      if (own !== run) return;
      if (!answer.ok) {
        [problem, rows] = [answer.problem, undefined];
        return;
      }
      parts.push(answer.value.text);
      [rows, after] = [rows + answer.value.rows, answer.value.next];
    }
    saveText(`${name}.csv`, parts);
    open = false;
  }
</script>

<button class="button" aria-haspopup="dialog" onclick={() => (open = true)}>
  <Download />{t(sheet.title)}
</button>
<Modal bind:open title={t(sheet.title)}>
  <div class="stack">
    <p>{t(sheet.holds)}</p>
    <KeepNames disabled={rows !== undefined} bind:checked={withNames} />
    <Failure {problem} />
    <div class="inline">
      <span class="muted" role="status">{rows === undefined ? '' : t(sheet.progress, { count: rows })}</span>
      <button class="button primary push" disabled={rows !== undefined} onclick={save}>
        {t(common.save)}
      </button>
    </div>
  </div>
</Modal>

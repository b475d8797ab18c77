<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Printer from '@lucide/svelte/icons/printer';
  import { report } from '../../../../resources/texts/report.ts';
  import { currentCase } from '../../state/current-case.svelte.ts';
  import { ask } from '../../state/host.svelte.ts';
  import { latest } from '../../state/latest.svelte.ts';
  import { saveText } from '../../state/save-text.ts';
  import { term } from '../../state/terms.ts';
  import { t, wordSize } from '../../state/wording.ts';
  import { altKey } from '../../ui/alt-key.ts';
  import CopyButton from '../../ui/CopyButton.svelte';
  import Failure from '../../ui/Failure.svelte';
  import Choices from './Choices.svelte';
  import { choices, type ReportRequest } from './choices.svelte.ts';
  import Masked from './Masked.svelte';
  import Page from './Page.svelte';
  import Shareable from './Shareable.svelte';

  const preview = latest(
    () => ({ request: choices.request, revision: currentCase.revision + currentCase.notebookRevision }),
    ({ request }) => ask('report', request),
  );
  /** The last preview stays in view until the next arrives, but may no longer leave. */
  const { last: shown, pending } = $derived(preview);
  let printable = $state.raw<{ text: string; frame: Window }>();

  const request: ReportRequest = $derived(shown?.question.request ?? choices.request);
  const text = $derived(shown?.answer.ok ? shown.answer.value.text : '');
  const ready = $derived(!pending && text !== '');
  const name = $derived(shown?.answer.ok ? shown.answer.value.name : 'case');
</script>

<div class="screen">
  <div class="pane stack loose padded choices">
    <Choices />
    <Shareable {name} />
  </div>
  <section class="column padded" aria-labelledby="report-preview" aria-busy={pending}>
    <div class="bar wrap">
      <h2 id="report-preview">{t(report.preview)}</h2>
      <span class="tag {request.withNames ? 'warning' : 'good'}">
        {request.withNames ? term('namesKept') : t(report.aliasesOnly)}
      </span>
      <span class="note" role="status">
        {pending ? t(report.preparing) : wordSize(new Blob([text]).size)}
      </span>
      <span class="push"></span>
      {#if request.format === 'html'}
        <button
          class="button"
          title={t(report.pdfHint)}
          disabled={!ready || printable?.text !== text}
          onclick={() => printable?.frame.print()}
        >
          <Printer />{t(report.pdf)}
        </button>
      {:else if request.format !== 'csv'}
        <CopyButton text={ready ? text : undefined} />
      {/if}
      <button
        class="button primary"
        disabled={!ready}
        {@attach altKey('S')}
        onclick={() => {
          saveText(`${name}-report.${request.format}`, text);
        }}
      >
        <Download />{t(report.save)}
      </button>
    </div>
    <Failure problem={shown?.answer.ok === false ? shown.answer.problem : undefined} />
    {#if shown?.answer.ok}<Masked masked={shown.answer.value.masked} />{/if}
    {#if text !== ''}
      <div class="card preview">
        {#if request.format === 'html'}
          <Page
            html={text}
            title={t(report.preview)}
            frame={(frame: Window) => (printable = { text, frame })}
          />
        {:else}
          <textarea readonly aria-labelledby="report-preview" value={text}></textarea>
        {/if}
      </div>
    {/if}
  </section>
</div>

<style>
  .screen {
    display: grid;
    grid-template: minmax(0, 1fr) / 290px minmax(0, 1fr);
    flex: 1;
    min-height: 0;
  }
  .choices {
    border-right: 1px solid var(--line);
    background: var(--surface);
  }
  section {
    gap: 10px;
  }
  .bar {
    column-gap: 8px;
  }
  .preview {
    flex: 1;
    min-height: 0;
    overflow: clip;
  }
  textarea {
    width: 100%;
    height: 100%;
    padding: 16px;
    border: 0;
    background: none;
    color: inherit;
    font: 12px/1.6 var(--mono);
    resize: none;
  }
</style>

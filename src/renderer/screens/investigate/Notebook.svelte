<script lang="ts">
  import FileText from '@lucide/svelte/icons/file-text';
  import X from '@lucide/svelte/icons/x';
  import { investigate } from '../../../../resources/texts/investigate.ts';
  import { currentCase } from '../../state/current-case.svelte.ts';
  import { href } from '../../state/links.ts';
  import { noteDraft } from '../../state/note-draft.svelte.ts';
  import { query } from '../../state/query.svelte.ts';
  import { phraseText, t } from '../../state/wording.ts';
  import Failure from '../../ui/Failure.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { addressOf, type Question } from './question.ts';
  import type { NotebookEditor } from './notebook-editor.svelte.ts';

  const { editor }: { editor: NotebookEditor } = $props();

  const notebook = query('notebook', () => ({ changes: currentCase.notebookRevision }));
  const { investigations = [], notes = [] } = $derived({ ...notebook.value });
</script>

{#snippet remove(id: number)}
  <IconButton
    icon={X}
    label={t(investigate.remove)}
    class="push"
    onclick={() => editor.edit({ remove: id })}
  />
{/snippet}

<aside class="stack pane" aria-label={t(investigate.notebook)}>
  <h2>{t(investigate.notebook)}</h2>
  {#if investigations.length + notes.length === 0}<p class="note">{t(investigate.emptyNotebook)}</p>{/if}
  <ul>
    {#each investigations as { id, title, person, verdict, question } (id)}
      <li>
        <div>
          <a href={addressOf(JSON.parse(question.text) as Question)}>{phraseText(title)}</a>
          <p class="note">{[person?.text, phraseText(verdict.label)].filter(Boolean).join(' · ')}</p>
        </div>
        {@render remove(id)}
      </li>
    {/each}
    {#each notes as { id, text, written } (id)}<li>
        <div>
          <p class="text">{text.text}</p>
          {#if written}<time class="note" datetime={written}>
              {written.slice(0, 16).replace('T', ' ')}
            </time>{/if}
        </div>
        {@render remove(id)}
      </li>{/each}
  </ul>
  {#if investigations.length + notes.length > 0}<a class="button" href={href('report')}>
      <FileText />{t(investigate.toReport)}
    </a>{/if}
  <textarea
    class="field"
    aria-label={t(investigate.note)}
    placeholder={t(investigate.note)}
    bind:value={noteDraft.text}></textarea>
  <button class="button" disabled={noteDraft.isBlank} onclick={() => editor.addNote()}>
    {t(investigate.addNote)}
  </button>
  <Failure problem={editor.problem} />
</aside>

<style>
  aside {
    justify-items: start;
    padding: 16px 14px;
    border-left: 1px solid var(--line);
    background: var(--surface);
  }
  ul,
  textarea {
    width: 100%;
  }
  li {
    display: flex;
    gap: 4px;
    padding: 6px 0;
    border-top: 1px solid var(--line);
  }
  .text {
    white-space: pre-wrap;
  }
</style>

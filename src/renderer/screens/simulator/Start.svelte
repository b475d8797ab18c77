<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Plus from '@lucide/svelte/icons/plus';
  import { simulator } from '../../../../resources/texts/simulator.ts';
  import type { Disclosed, Lesson, Problem } from '../../../engine/api/protocol.ts';
  import { currentCase } from '../../state/current-case.svelte.ts';
  import { href } from '../../state/links.ts';
  import { phraseText, t } from '../../state/wording.ts';
  import Failure from '../../ui/Failure.svelte';
  import { drafts } from './drafts.svelte.ts';
  import { openFile } from './files.ts';

  const { lessons, problem }: { lessons: Disclosed<Lesson>[]; problem: Disclosed<Problem> | undefined } =
    $props();
  let refusal = $state.raw<Disclosed<Problem>>();

  function begin() {
    drafts.open({ name: t(simulator.untitled), scripts: [{ steps: [] }], fromCase: true });
  }
</script>

<div class="pane">
  <div class="page">
    <h2 class="question">{t(simulator.question)}</h2>
    <p class="muted">{t(simulator.intro)}</p>
    <Failure problem={refusal ?? problem} />
    <div class="wrap">
      <button class="button primary" onclick={begin}><Plus />{t(simulator.newScript)}</button>
      <button class="button" onclick={async () => (refusal = await openFile())}>
        <FolderOpen />{t(simulator.loadFile)}
      </button>
      {#if drafts.latest}
        <a class="button" href={href('simulator', { draft: drafts.latest.id })}>
          {t(simulator.resume, { name: drafts.latest.subject.name })}
        </a>
      {/if}
    </div>
    <p class="note">
      {t(simulator.loadHint)}
      {#if currentCase.summary}<br />{t(simulator.fromEntryHint)}{/if}
    </p>
    <h2 class="section-title">{t(simulator.lessons)}</h2>
    <ul>
      {#each lessons as { id, title, story } (id)}
        <li>
          <a class="card" href={href('simulator', { lesson: id })}>
            <strong>{phraseText(title)}</strong>
            <span class="muted">{phraseText(story)}</span>
          </a>
        </li>
      {/each}
    </ul>
  </div>
</div>

<style>
  .page {
    display: grid;
    gap: 10px;
    max-width: 1040px;
    margin: 0 auto;
    padding: 28px 24px;
  }
  .question {
    font-size: 20px;
  }
  .section-title {
    margin: 12px 0 0;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(280px, 1fr));
    gap: 10px;
  }
  .card {
    display: grid;
    align-content: start;
    gap: 4px;
    height: 100%;
    padding: 12px 14px;
    text-decoration: none;
  }
  .card:hover {
    border-color: var(--accent);
  }
</style>

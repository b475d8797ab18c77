<script lang="ts">
  import FileUp from '@lucide/svelte/icons/file-up';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import ShieldCheck from '@lucide/svelte/icons/shield-check';
  import { open } from '../../../../resources/texts/open.ts';
  import { currentCase } from '../../state/current-case.svelte.ts';
  import { query } from '../../state/query.svelte.ts';
  import { t } from '../../state/wording.ts';
  import AddInputs from '../../ui/AddInputs.svelte';
  import Failure from '../../ui/Failure.svelte';
  import Sentence from '../../ui/Sentence.svelte';
  import Paste from './Paste.svelte';
  import Recent from './Recent.svelte';
  import Refusal from './Refusal.svelte';
  import WhatToAsk from './WhatToAsk.svelte';

  const demos = query('demos', () => ({}));
</script>

<div class="pane">
  <div class="page">
    <div class="inline">
      <div>
        <h1 class="headline">{t(open.heading)}</h1>
        <p class="muted">{t(open.lead)}</p>
      </div>
      {#if currentCase.summary}
        <button class="button push" onclick={() => currentCase.close()}>{t(open.closeCase)}</button>
      {/if}
    </div>
    <Refusal />
    <div class="columns">
      <div class="drop-zone drop">
        <FileUp />
        <strong>{t(open.drop)}</strong>
        <p class="muted">{t(open.dropHint)}</p>
        <div class="inline">
          <button class="button primary" onclick={() => currentCase.choose('files')}>
            <FileUp />{t(open.chooseFiles)}
          </button>
          <button class="button" onclick={() => currentCase.choose('folder')}>
            <FolderOpen />{t(open.chooseFolder)}
          </button>
          <Paste />
        </div>
        {#if currentCase.summary}<AddInputs />{/if}
        <p class="inline note local"><ShieldCheck />{t(open.local)}</p>
      </div>
      <WhatToAsk />
    </div>
    <Recent />
    <section aria-label={t(open.demos)}>
      <h2 class="section-title">{t(open.demos)}</h2>
      <Failure problem={demos.problem} />
      <div class="demos">
        {#each demos.value ?? [] as demo (demo.id)}
          <button class="card" onclick={() => currentCase.openDemo(demo.id)}>
            <strong><Sentence phrase={demo.title} /></strong>
            <span class="muted"><Sentence phrase={demo.story} /></span>
          </button>
        {/each}
      </div>
    </section>
  </div>
</div>

<style>
  .page {
    gap: 20px;
    padding-block: max(24px, 18vh - 106px) 24px;
  }
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(380px, 1fr));
    gap: 16px;
  }
  .drop {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 12px;
    padding: 28px 36px;
    text-align: center;
  }
  .drop > :global(svg) {
    width: 36px;
    height: 36px;
    color: var(--accent);
    stroke-width: 1.3;
  }
  .drop strong {
    font-size: 16px;
  }
  .local {
    margin-top: 12px;
  }
  .demos {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(220px, 1fr));
    gap: 16px;
  }
</style>

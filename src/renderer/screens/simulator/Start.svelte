<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Plus from '@lucide/svelte/icons/plus';
  import Split from '@lucide/svelte/icons/split';
  import { common } from '../../../../resources/texts/common.ts';
  import { simulator } from '../../../../resources/texts/simulator.ts';
  import type { Disclosed, Problem } from '../../../engine/api/protocol.ts';
  import { currentCase } from '../../state/current-case.svelte.ts';
  import { href } from '../../state/links.ts';
  import { router } from '../../state/router.svelte.ts';
  import { phraseText, t } from '../../state/wording.ts';
  import Failure from '../../ui/Failure.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Segments from '../../ui/Segments.svelte';
  import { drafts } from './drafts.svelte.ts';
  import { openFile } from './files.ts';
  import type { Guide } from './script.ts';

  interface Props {
    guides: Guide[];
    guide: Guide;
    problem: Disclosed<Problem> | undefined;
    /** Whether the address names a script that is not there. */
    missing: boolean;
  }

  const { guides, guide, problem, missing }: Props = $props();
  const { application, lessons, timed } = $derived(guide);
  const refusal = $derived(drafts.refusal?.visit === router.visit ? drafts.refusal.problem : undefined);

  function begin() {
    drafts.open({ name: t(simulator.untitled), scripts: [{ application, steps: [] }], fromCase: true });
  }
</script>

<div class="pane">
  <div class="page">
    <div class="wrap">
      <h2 class="headline grow">
        {t(timed ? simulator.timedQuestion : simulator.question, { name: guide.name })}
      </h2>
      {#if !currentCase.summary}
        <Segments
          label={t(common.application)}
          options={guides.map((each): [string, string] => [each.application, each.name])}
          value={application}
          param="application"
        />
      {/if}
    </div>
    <p class="muted">{t(timed ? simulator.timedIntro : simulator.intro)}</p>
    <Failure problem={refusal ?? problem} />
    {#if missing}<Notice severity="info">{t(simulator.missingDraft)}</Notice>{/if}
    <div class="wrap">
      <button class="button primary" onclick={begin}><Plus />{t(simulator.newScript)}</button>
      <button class="button" onclick={() => openFile((bridge) => bridge.choose('files'))}>
        <FolderOpen />{t(timed ? simulator.loadScript : simulator.loadFile)}
      </button>
      {#if guide.partitions}
        <a class="button" href={href('simulator', { application, panel: 'partitions' })}>
          <Split />{t(simulator.partitions)}
        </a>
      {/if}
      {#if drafts.latest}
        <a class="button" href={href('simulator', { draft: drafts.latest.id })}>
          {t(simulator.resume, { name: drafts.latest.subject.name })}
        </a>
      {/if}
    </div>
    <p class="note">
      {t(timed ? simulator.timedLoadHint : simulator.loadHint)}
      {#if currentCase.summary}<br />{t(simulator.fromEntryHint)}{/if}
    </p>
    <h2 class="section-title">{t(simulator.lessons)}</h2>
    <ul class="tiles">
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
  .section-title {
    margin: 12px 0 0;
  }
  ul {
    --tile: 280px;
    gap: 10px;
  }
  .card {
    height: 100%;
  }
</style>

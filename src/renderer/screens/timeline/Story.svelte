<script lang="ts">
  import UserX from '@lucide/svelte/icons/user-x';
  import { common } from '../../../../resources/texts/common.ts';
  import { timeline } from '../../../../resources/texts/timeline.ts';
  import type { Request } from '../../../engine/api/protocol.ts';
  import { href } from '../../state/links.ts';
  import { query } from '../../state/query.svelte.ts';
  import { offers } from '../../state/terms.ts';
  import { t } from '../../state/wording.ts';
  import Empty from '../../ui/Empty.svelte';
  import Failure from '../../ui/Failure.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Sentence from '../../ui/Sentence.svelte';
  import Chart from './Chart.svelte';
  import Events from './Events.svelte';
  import Icon from './Icon.svelte';
  import { glyphs, kinds } from './marks.ts';
  import PersonPicker from './PersonPicker.svelte';
  import { View } from './view.svelte.ts';
  import ZoomButtons from './ZoomButtons.svelte';

  const { subject }: { subject: Request<'timeline'> } = $props();
  const told = query('timeline', () => subject);
  const view = $derived(told.value?.marks.length ? new View(told.value) : undefined);
  const link = $derived(told.value?.user?.link);
  const present = $derived(kinds.filter((kind) => view?.all.some((mark) => mark.kind === kind)));
</script>

<div class="wrap toolbar">
  {#if offers('history')}<a class="button" href={href('timeline')}>
      {t(timeline.wholeSite)}
    </a>{/if}
  <PersonPicker
    user={link?.to === 'user' ? link.user : subject.user}
    address={(user: number) => href('timeline', { user })}
  />
  {#if view}
    {const { earlier, later } = $derived(view.timeline)}
    <div class="wrap kinds" role="group" aria-label={t(timeline.kinds)}>
      {#each present as kind (kind)}
        <button
          class="button quiet"
          aria-pressed={view.shows(kind)}
          onclick={() => {
            view.toggle(kind);
          }}
        >
          <Icon shape={glyphs[kind]} />{t(timeline[kind])}
        </button>
      {/each}
    </div>
    <div class="inline push">
      {#if earlier !== null}
        <a class="button" href={href('timeline', { ...subject, at: earlier })}>{t(timeline.earlier)}</a>
      {/if}
      {#if later}<a class="button" href={href('timeline', { ...subject, at: null })}>
          {t(timeline.latest)}
        </a>{/if}
      <ZoomButtons {view} />
    </div>
  {/if}
</div>
<Failure problem={told.problem} />
{#if told.value?.notices.length}
  <div class="notices">
    <Notice severity="info">
      {#each told.value.notices as notice, index (index)}<p><Sentence phrase={notice} /></p>{/each}
    </Notice>
  </div>
{/if}
{#if view}
  <Chart {view} />
  <Events {view} {subject} />
{:else if told.value}
  <Empty icon={UserX} title={t(timeline.nothing)} hint={t(timeline.nothingHint)} />
{:else if !told.problem}
  <p class="notices muted" role="status">{t(common.loading)}</p>
{/if}

<style>
  .kinds {
    gap: 0;
    font-size: 12px;
  }
  .kinds [aria-pressed='true'] {
    color: var(--text);
  }
  [aria-pressed='false'] {
    text-decoration: line-through;
  }
  [aria-pressed='false'] :global(svg) {
    opacity: 0.3;
  }
  .notices {
    padding: 8px 12px;
  }
</style>

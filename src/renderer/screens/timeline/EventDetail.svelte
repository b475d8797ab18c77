<script lang="ts">
  import { compare } from '../../../../resources/texts/compare.ts';
  import { timeline } from '../../../../resources/texts/timeline.ts';
  import type { Request, Result } from '../../../engine/api/protocol.ts';
  import { linkHref } from '../../state/links.ts';
  import { query } from '../../state/query.svelte.ts';
  import { t } from '../../state/wording.ts';
  import RevealButton from '../../ui/RevealButton.svelte';
  import Sentence from '../../ui/Sentence.svelte';
  import { addressOf } from '../investigate/question.ts';
  import Icon from './Icon.svelte';
  import { glyphs, type Mark } from './marks.ts';
  import { clockText } from './span.ts';

  interface Props {
    mark: Mark;
    listed: Result<'timelineEvents'>[number];
    subject: Request<'timeline'>;
  }

  const { mark, listed, subject }: Props = $props();
  let revealing = $state(false);
  const revealed = query(
    'timelineEvents',
    () => (revealing ? { subject, ids: [listed.id] } : null),
    'revealed',
  );
  const { summary, fields, entry, question } = $derived(revealed.value?.[0] ?? listed);
  const masked = $derived(listed.fields.some(({ value }) => value.some(({ withheld }) => withheld)));
</script>

<section class="detail stack padded pane" aria-label={t(timeline.detail)}>
  <div class="wrap">
    <Icon shape={glyphs[mark.kind]} hollow={mark.basis !== 'observed'} />
    <h2>{clockText(mark.time)}</h2>
    <span class="tag">{t(timeline[mark.basis])}</span>
    {#if masked}
      <RevealButton bind:revealing />
    {/if}
  </div>
  <p><Sentence phrase={summary} /></p>
  {#if question}<p><a href={addressOf(question)}>{t(timeline.verdict)}</a></p>{/if}
  {#if entry !== undefined}<p><a href={linkHref({ to: 'entry', entry })}>{t(compare.inEntries)}</a></p>{/if}
  {#if fields.length > 0}
    <dl class="facts">
      {#each fields as { label, value }, index (index)}
        <dt><Sentence phrase={label} /></dt>
        <dd><Sentence phrase={value} /></dd>
      {/each}
    </dl>
  {/if}
</section>

<style>
  .wrap {
    min-height: var(--row);
  }
</style>

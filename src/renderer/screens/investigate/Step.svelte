<script lang="ts">
  import { common } from '../../../../resources/texts/common.ts';
  import { investigate } from '../../../../resources/texts/investigate.ts';
  import type { Result } from '../../../engine/api/protocol.ts';
  import { entriesHref } from '../../state/links.ts';
  import { router } from '../../state/router.svelte.ts';
  import { term } from '../../state/terms.ts';
  import { phraseText, t } from '../../state/wording.ts';
  import Sentence from '../../ui/Sentence.svelte';
  import { supposing } from './question.ts';

  const { step, number }: { step: Result<'explain'>['steps'][number]; number: number } = $props();
</script>

<li class={{ decisive: step.decisive }} tabindex="-1">
  <span class="count" aria-hidden="true">{number}</span>
  <div class="stack tight grow">
    <div class="wrap">
      <h3>{phraseText(step.title)}</h3>
      <span class="muted">{phraseText(step.question)}</span>
      <span class="push wrap">
        {#if step.decisive}<strong class="tag mark">{t(investigate.decisive)}</strong>{/if}
        <span class={['tag', { warning: step.basis === 'assumed' }]}>{t(common[step.basis])}</span>
      </span>
    </div>
    {#each step.points ?? [step.result] as phrase, index (index)}<p><Sentence {phrase} /></p>{/each}
    {#if step.evidence.length > 0}
      <ul class="inset divided">
        {#each step.evidence as { summary, entries }, index (index)}
          <li class="evidence">
            <span><Sentence phrase={summary} /></span>
            {#if entries.length > 0}<a
                class="link push"
                href={entriesHref({ ids: entries.map(({ id }) => id) })}
              >
                {t(investigate.showEntry)}
              </a>{/if}
          </li>
        {/each}
      </ul>
    {/if}
    {#if step.suppositions.length > 0}
      <div class="wrap spaced">
        <span class="note">{term('otherAnswer')}</span>
        {#each step.suppositions as { name, label, value, options } (name)}
          <label class="inline note">
            {phraseText(label)}
            <select
              class="field"
              {value}
              onchange={({ currentTarget }) => {
                router.go(router.with({ [supposing + name]: currentTarget.value }));
              }}
            >
              {#each options as option (option.value)}<option value={option.value}>
                  {phraseText(option.label)}
                </option>{/each}
            </select>
          </label>
        {/each}
      </div>
    {/if}
  </div>
</li>

<style>
  li {
    display: flex;
    gap: 12px;
    padding: 10px 16px;
  }
  .count {
    flex: 0 0 22px;
    height: 22px;
    border-radius: 50%;
    background: var(--hover);
    color: var(--muted);
    font-size: 12px;
    line-height: 22px;
    text-align: center;
  }
  .decisive .count,
  .mark {
    background: var(--accent);
    color: var(--on-accent);
  }
  ul {
    padding: 0;
    font-size: 12px;
  }
  .evidence {
    padding: 4px 10px;
  }
  select {
    flex: none;
    height: 24px;
    padding: 0 4px;
  }
</style>

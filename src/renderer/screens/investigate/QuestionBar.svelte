<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Plus from '@lucide/svelte/icons/plus';
  import { common } from '../../../../resources/texts/common.ts';
  import { investigate } from '../../../../resources/texts/investigate.ts';
  import type { Result } from '../../../engine/api/protocol.ts';
  import { currentCase } from '../../state/current-case.svelte.ts';
  import { href } from '../../state/links.ts';
  import { query } from '../../state/query.svelte.ts';
  import { router } from '../../state/router.svelte.ts';
  import { phraseText, t } from '../../state/wording.ts';
  import { offers, term } from '../../state/terms.ts';
  import { altKey } from '../../ui/alt-key.ts';
  import { unsupposed, type Question } from './question.ts';

  interface Props {
    question: Question;
    guide: Result<'symptoms'>[number] | undefined;
    asks: { person: boolean; place: boolean };
    others: Result<'alternatives'> | undefined;
    /** Whether the person and place have been given. */
    complete: boolean;
  }
  const { question, guide, asks, others, complete }: Props = $props();

  const nameOf = (kind: 'user' | 'site') =>
    query('suggest', () =>
      question[kind] === undefined ? null : { text: `${kind}-${String(question[kind])}`, kinds: [kind] },
    );
  const [user, site] = [nameOf('user'), nameOf('site')];
  const { browsers = [], incidents = [] } = $derived({ ...others });

  const parts = $derived.by(() => {
    const { params } = router;
    const unknown = t(common.notKnown);
    return [
      {
        label: t(guide ? common.symptom : common.key),
        value: guide ? phraseText(guide.title) : question.key,
        address: href('investigate', { user: params.user, site: params.site, url: params.url }),
      },
      {
        label: t(common.user),
        value:
          asks.person &&
          (params.user ?? params.owner) &&
          (user.value?.[0]?.value.text ?? params.owner ?? unknown),
        address: router.with({ user: null, owner: null, when: null }),
      },
      {
        label: t(investigate.place),
        value:
          asks.place &&
          (params.url?.replace(/^https?:\/\/[^/]+(?=\/)/i, '') ??
            params.page ??
            (params.site && (site.value?.[0]?.value.text ?? unknown))),
        address: router.with({ ...unsupposed(params), site: null, url: null, page: null, when: null }),
      },
    ].filter(({ value }) => value);
  });
  const set = (name: string) => (event: { currentTarget: { value: string } }) => {
    router.go(router.with({ [name]: event.currentTarget.value || null }));
  };
</script>

<section class="stack" aria-label={t(investigate.question)}>
  <div class="wrap">
    {#each parts as { label, value, address } (label)}
      <a class="button" href={address}>
        <span class="muted">{label}</span><strong class="clip">{value}</strong><Pencil />
      </a>
    {/each}
    <a class="button push" href={href('investigate')} {@attach altKey('N')}><Plus />{t(investigate.anew)}</a>
  </div>
  {#if complete && !offers('people')}
    {#if guide?.session && currentCase.summary?.stores.length}
      <label class="inline">
        <span class="muted">{term('owner')}</span>
        <input
          class="field"
          placeholder={t(investigate.sessionHint)}
          value={question.owner ?? ''}
          onchange={set('owner')}
        />
      </label>
    {/if}
  {:else if complete}
    <div class="wrap spaced">
      <label class="inline">
        <span class="muted">{t(investigate.when)}</span>
        <input
          class="field"
          placeholder={t(investigate.whenHint)}
          value={question.when?.replace('T', ' ').replace(/\.\d+$/, '') ?? ''}
          onchange={set('when')}
        />
      </label>
      {#if guide?.key}
        <label class="inline">
          <span class="muted">{t(common.key)}</span>
          <input class="field" placeholder="User_…" value={question.key ?? ''} onchange={set('key')} />
        </label>
      {/if}
      {#if browsers.length > 1}
        <label class="inline">
          <span class="muted">{t(common.browser)}</span>
          <select class="field" value={question.owner ?? ''} onchange={set('owner')}>
            <option value="">{t(investigate.automatic)}</option>
            {#each browsers as { owner, label } (owner)}<option value={owner}>
                {phraseText(label)}
              </option>{/each}
          </select>
        </label>
      {/if}
    </div>
    {#if incidents.length > 0}
      <nav class="wrap" aria-label={t(investigate.incidents)}>
        <span class="muted">{t(investigate.incidents)}</span>
        {#each [{ when: undefined, label: [{ text: t(investigate.now) }] }, ...incidents] as { when, label } (when)}
          <a
            class="tag"
            aria-current={when === question.when || undefined}
            href={router.with({ when: when ?? null })}
          >
            {phraseText(label)}
          </a>
        {/each}
      </nav>
    {/if}
  {/if}
</section>

<style>
  strong {
    max-width: 260px;
  }
  .button :global(svg) {
    width: 12px;
    color: var(--muted);
  }
  input {
    width: 270px;
  }
  select {
    max-width: 300px;
  }
  .tag {
    padding-block: 3px;
    color: var(--accent);
    text-decoration: none;
  }
  [aria-current] {
    background: var(--selected);
    color: var(--text);
  }
</style>

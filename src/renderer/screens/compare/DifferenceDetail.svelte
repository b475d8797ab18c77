<script lang="ts">
  import { common } from '../../../../resources/texts/common.ts';
  import { compare } from '../../../../resources/texts/compare.ts';
  import type { Phrase, Result } from '../../../engine/api/protocol.ts';
  import { linkHref } from '../../state/links.ts';
  import { query } from '../../state/query.svelte.ts';
  import { t } from '../../state/wording.ts';
  import RevealButton from '../../ui/RevealButton.svelte';
  import Sentence from '../../ui/Sentence.svelte';
  import Value from '../../ui/Value.svelte';
  import { term } from '../../state/terms.ts';

  const { listed }: { listed: Result<'difference'> } = $props();
  const shownLength = 2000;
  let revealing = $state(false);
  const revealed = query('difference', () => (revealing ? { id: listed.id } : null), 'revealed');
  const fuller = query('difference', () =>
    listed.fieldCount > listed.fields.length ? { id: listed.id } : null,
  );
  const difference = $derived(revealed.value ?? fuller.value ?? listed);
  const { change, owner, movedFrom, user, key, page, site, before, fields, fieldCount, entry } =
    $derived(difference);
</script>

{#snippet side(phrase: Phrase | null)}
  {#if phrase}<Sentence {phrase} />{:else}<span class="muted">{t(compare.absent)}</span>{/if}
{/snippet}

<section class="stack loose padded pane" aria-label={t(compare.detail)}>
  <div class="inline">
    <span class="tag">{t(compare[change])}</span>
    <h2>
      {#if listed.session}{t(compare.session)}{:else}<Value span={key} />{/if}
    </h2>
    <RevealButton bind:revealing />
  </div>
  <p class="muted">{t(compare[`${change}Means`])} {movedFrom ? t(compare.rotated) : ''}</p>
  {#if fields.length > 0}
    <table class="even inset">
      <thead>
        <tr><th>{t(compare.field)}</th><th>{t(compare.before)}</th><th>{t(compare.after)}</th></tr>
      </thead>
      <tbody>
        {#each fields as field, index (index)}
          <tr>
            <th scope="row"><Sentence phrase={field.name} /></th>
            <td>{@render side(field.before)}</td>
            <td>{@render side(field.after)}</td>
          </tr>
        {/each}
      </tbody>
    </table>
    {#if fieldCount > fields.length}
      <p class="note">{t(common.more, { count: fieldCount - fields.length })}</p>
    {/if}
  {/if}
  <dl class="facts">
    <dt>{term('owner')}</dt>
    <dd>
      {#if movedFrom}<Value span={movedFrom} /> →{/if}
      <Value span={owner} />
    </dd>
    {#if user}<dt>{t(common.user)}</dt>
      <dd><Value span={user} /></dd>{/if}
    {#if site}<dt>{t(common.site)}</dt>
      <dd><Value span={site} /></dd>{/if}
    {#if page.text && page.text !== site?.note}<dt>{term('page')}</dt>
      <dd><Value span={page} /></dd>{/if}
    <dt>{term('time')}</dt>
    <dd>{before ? `${before.time ?? '-'} → ` : ''}{difference.time ?? '-'}</dd>
    <dt>{revealed.value || listed.session ? t(common.value) : term('value')}</dt>
    <dd>
      <Sentence phrase={difference.summary} />
      {#if revealed.value && !listed.session}
        {const { text } = $derived(revealed.value.value)}
        <pre>{text.slice(0, shownLength)}{text.length > shownLength ? '…' : ''}</pre>
      {/if}
    </dd>
  </dl>
  {#if entry !== null}<p><a href={linkHref({ to: 'entry', entry })}>{t(compare.inEntries)}</a></p>{/if}
</section>

<style>
  dl {
    --label-width: max-content;
  }
  pre {
    margin-top: 6px;
  }
</style>

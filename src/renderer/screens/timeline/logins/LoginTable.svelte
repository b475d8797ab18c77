<script lang="ts">
  import { logins } from '../../../../../resources/texts/logins.ts';
  import type { Result } from '../../../../engine/api/protocol.ts';
  import { href } from '../../../state/links.ts';
  import { t } from '../../../state/wording.ts';
  import ScriptDialog from '../../../ui/ScriptDialog.svelte';
  import Sentence from '../../../ui/Sentence.svelte';
  import Value from '../../../ui/Value.svelte';

  type Row = Result<'logins'>['rows'][number];

  const { rows }: { rows: Row[] } = $props();
  const titles = ['person', 'since', 'lastRequest', 'expires', 'address', 'browser', 'ticket'] as const;
  const times = ['since', 'lastRequest', 'expires'] as const;
  let ending = $state.raw<{ name: string; endSessions: number | string }>();
  let open = $state(false);
</script>

<table aria-label={t(logins.title)}>
  <thead class="sticky">
    <tr>
      {#each titles as title (title)}<th scope="col">{t(logins[title])}</th>{/each}
      <th scope="col"><span class="unseen">{t(logins.action)}</span></th>
    </tr>
  </thead>
  {#each rows as row, index (index)}
    {const endSessions = $derived(row.person ?? row.login?.text)}
    <tbody>
      <tr>
        <th scope="row">
          {#if row.person === null}<Value span={row.user} />{:else}
            <a href={href('timeline', { user: row.person })}>{row.user.text}</a>
            {#if row.login && row.login.text !== row.user.text}<span class="note">{row.login.text}</span>{/if}
          {/if}
        </th>
        {#each times as time (time)}
          <td class="time" title={row[time]?.replace('T', ' ')}>
            {row[time]?.slice(0, 16).replace('T', ' ') ?? '–'}
          </td>
        {/each}
        <td>{row.address?.text ?? '–'}</td>
        <td>
          {row.browser?.text ?? '–'}
          {#if row.remembered}<span class="tag time" title={t(logins.rememberedHint)}>
              {t(logins.remembered)}
            </span>{/if}
        </td>
        <td class="time">
          {#if row.ticket}<Value span={row.ticket} />{:else}–{/if}
        </td>
        <td class="number">
          {#if row.ticket && endSessions !== undefined}
            <button
              class="link"
              aria-haspopup="dialog"
              aria-label={t(logins.endOf, { name: row.user.text })}
              onclick={() => {
                [ending, open] = [{ name: row.user.text, endSessions }, true];
              }}
            >
              {t(logins.end)}
            </button>
          {/if}
        </td>
      </tr>
      {#if !row.certain || row.switchedTo !== null || row.notes.length > 0}
        <tr>
          <td class="remarks" colspan={titles.length + 1}>
            <div class="wrap muted">
              {#if row.switchedTo}<span class="tag warning">
                  {t(logins.switched)}
                  <Value span={row.switchedTo} />
                </span>{/if}
              {#if !row.certain}<span class="tag"><Sentence phrase={row.basisLabel} /></span>{/if}
              {#each row.notes as phrase, at (at)}<span><Sentence {phrase} /></span>{/each}
            </div>
          </td>
        </tr>
      {/if}
    </tbody>
  {/each}
</table>
{#key ending}
  {#if ending}
    <ScriptDialog
      bind:open
      title={t(logins.endTitle, { name: ending.name })}
      subject={{ endSessions: ending.endSessions }}
    />
  {/if}
{/key}

<style>
  tbody {
    background: var(--surface);
  }
  .time {
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  .remarks {
    height: auto;
    padding: 0 10px 6px 24px;
    border-top: 0;
    font-size: 12px;
  }
</style>

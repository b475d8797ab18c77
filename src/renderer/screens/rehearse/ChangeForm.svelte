<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import Play from '@lucide/svelte/icons/play';
  import { common } from '../../../../resources/texts/common.ts';
  import { rehearse } from '../../../../resources/texts/rehearse.ts';
  import type { Result } from '../../../engine/api/protocol.ts';
  import { href } from '../../state/links.ts';
  import { t } from '../../state/wording.ts';
  import Sentence from '../../ui/Sentence.svelte';
  import type { Change } from './change.ts';
  import TableRows from './TableRows.svelte';

  interface Props {
    change: Change;
    /** Undefined until the log is replayed. */
    setup: Result<'setup'> | undefined;
    onsubmit: (change: Change, recommend: boolean) => void;
  }

  const { change, setup, onsubmit }: Props = $props();
  let draft = $derived(change);
  const edit = (part: Change) => (draft = { ...draft, ...part });

  const stores = $derived<[Change['to'], string][]>([
    [undefined, t(rehearse.same)],
    ['redis', t(common.redis)],
    ['rdb', t(common.rdb)],
    ['postgresql', 'PostgreSQL'],
    ['mysql', 'MySQL'],
    ['sqlserver', 'SQL Server'],
  ]);
  const nodes = $derived(draft.nodes ?? setup?.nodes ?? 1);
  const sticky = $derived(draft.sticky ?? (draft.nodes === undefined && setup?.sticky === true));

  function submit(event: SubmitEvent) {
    event.preventDefault();
    const release = draft.release?.normalize('NFKC').trim();
    onsubmit(
      { ...draft, release: release === '' ? undefined : release },
      event.submitter?.dataset.recommend !== undefined,
    );
  }
</script>

{#snippet amount(name: 'nodes' | 'retention', max: number)}
  <input
    id="rehearse-{name}"
    class="field"
    type="number"
    min="1"
    {max}
    placeholder={t(rehearse.same)}
    bind:value={() => draft[name], (count: number | null | undefined) => edit({ [name]: count ?? undefined })}
  />
{/snippet}

<form class="card" onsubmit={submit}>
  <table class="even">
    <thead>
      <tr><th>{t(rehearse.setup)}</th><th>{t(rehearse.today)}</th><th>{t(rehearse.change)}</th></tr>
    </thead>
    <tbody>
      <tr>
        <th scope="row"><label for="rehearse-to">{t(rehearse.store)}</label></th>
        <td>
          {#if setup}<Sentence phrase={setup.store} />{/if}
        </td>
        <td>
          <select id="rehearse-to" class="field" bind:value={() => draft.to, (to) => edit({ to })}>
            {#each stores as [value, label] (value)}<option {value}>{label}</option>{/each}
          </select>
        </td>
      </tr>
      <tr>
        <th scope="row"><label for="rehearse-release">{t(common.release)}</label></th>
        <td>{setup?.release}</td>
        <td>
          <input
            id="rehearse-release"
            class="field"
            list="rehearse-releases"
            placeholder={t(rehearse.same)}
            bind:value={() => draft.release ?? '', (release) => edit({ release })}
          />
          <datalist id="rehearse-releases">
            {#each setup?.laterReleases ?? [] as value (value)}<option {value}></option>{/each}
          </datalist>
        </td>
      </tr>
      <tr>
        <th scope="row"><label for="rehearse-nodes">{t(rehearse.nodes)}</label></th>
        <td>
          {#if setup?.nodes}{t(rehearse.nodeCount, { count: setup.nodes, sticky: String(setup.sticky) })}
          {:else if setup}{t(common.notKnown)}{/if}
        </td>
        <td>
          <div class="wrap">
            {@render amount('nodes', 100)}
            <label class="inline">
              <input
                type="checkbox"
                disabled={nodes < 2}
                bind:checked={() => sticky, (checked) => edit({ sticky: checked })}
              />{t(rehearse.sticky)}
            </label>
          </div>
        </td>
      </tr>
      <tr>
        <th scope="row"><label for="rehearse-retention">{t(rehearse.retention)}</label></th>
        <td>{setup && t(rehearse.minutes, { count: setup.retention })}</td>
        <td>
          <div class="wrap">
            {@render amount('retention', 5_256_000)}<span class="muted">{t(rehearse.inMinutes)}</span>
          </div>
        </td>
      </tr>
      <tr>
        <th scope="row">{t(rehearse.keys)}</th>
        <td>{setup && t(setup.keysApart ? rehearse.keysApart : rehearse.keysWithin)}</td>
        <td>
          <label class="inline">
            <input
              type="checkbox"
              disabled={setup?.keysApart}
              bind:checked={
                () => draft.keysApart ?? setup?.keysApart ?? false,
                (checked) => edit({ keysApart: checked || undefined })
              }
            />{t(rehearse.keysApart)}
          </label>
        </td>
      </tr>
      <TableRows
        tables={setup?.tables ?? []}
        bind:chosen={() => draft.saveTypes ?? [], (saveTypes) => edit({ saveTypes })}
      />
    </tbody>
  </table>
  <div class="wrap actions">
    <button class="button primary"><Play />{t(rehearse.run)}</button>
    <button class="button" data-recommend><Lightbulb />{t(rehearse.recommend)}</button>
    <a class="push" href={href('rehearse')} onclick={() => (draft = {})}>{t(rehearse.clear)}</a>
  </div>
</form>

<style>
  thead th:first-child {
    width: 22%;
  }
  thead th:last-child {
    width: 44%;
  }
  form :global(.field) {
    width: 170px;
    max-width: 100%;
  }
  td .wrap {
    column-gap: 12px;
  }
  .actions {
    padding: 10px;
    border-top: 1px solid var(--line);
  }
</style>

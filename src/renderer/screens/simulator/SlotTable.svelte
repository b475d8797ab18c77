<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import { common } from '../../../../resources/texts/common.ts';
  import { simulator } from '../../../../resources/texts/simulator.ts';
  import type { Disclosed, Slot, StepDetail } from '../../../engine/api/protocol.ts';
  import { query } from '../../state/query.svelte.ts';
  import { phraseText, t } from '../../state/wording.ts';
  import Sentence from '../../ui/Sentence.svelte';
  import Value from '../../ui/Value.svelte';
  import SlotName from './SlotName.svelte';

  const { step, run }: { step: Disclosed<StepDetail>; run: number } = $props();
  const looks = { added: 'good', changed: 'warning', renewed: '', removed: 'error' };
  /** The one row whose text is shown as stored. */
  let opened = $state<number>();
  const revealed = query(
    'runStep',
    () => (opened === undefined ? null : { run, index: step.index }),
    'revealed',
  );

  const placeOf = ({ place, store }: Disclosed<Slot>) => (place ? phraseText(place) : t(common[store]));
  const rows = $derived(
    step.slots.flatMap((change, at) => {
      const slot = change.after ?? change.before;
      return slot
        ? [{ ...change, slot, at, holder: `${placeOf(slot)} ${(slot.hash ?? slot.owner).text}` }]
        : [];
    }),
  );
  /** By hash or owner, with those that changed first. */
  const holders = $derived([
    ...new Set([...rows.filter(({ change }) => change !== 'same'), ...rows].map(({ holder }) => holder)),
  ]);
</script>

{#snippet cell(slot: Disclosed<Slot> | null, raw: Disclosed<Slot> | null | undefined)}
  {#if slot}
    {#if raw}<code>{raw.value.text}</code>{:else}<Sentence phrase={slot.summary} />{/if}
    {#if slot.time}
      <p class="note">
        {t(slot.store === 'rdb' ? simulator.writtenAt : simulator.expiresAt, { time: slot.time.slice(5) })}
      </p>
    {/if}
  {:else}
    <span class="muted">{t(simulator.absent)}</span>
  {/if}
{/snippet}

{#if rows.length === 0}
  <p class="muted foot">{t(simulator.noSlots)}</p>
{:else}
  <table>
    <thead>
      <tr>
        <th scope="col">{t(simulator.entry)}</th>
        <th scope="col">{t(simulator.before)}</th>
        <th scope="col">{t(simulator.after)}</th>
      </tr>
    </thead>
    {#each holders as holder (holder)}
      <tbody>
        {#each rows.filter((row) => row.holder === holder) as { change, before, after, slot, at }, index (at)}
          {const raw = $derived(opened === at ? revealed.value?.slots[at] : undefined)}
          {#if index === 0}
            <tr class="owner">
              <th colspan="3" scope="rowgroup">
                <Value span={slot.hash ?? slot.owner} /> <span class="note">{placeOf(slot)}</span>
              </th>
            </tr>
          {/if}
          <tr>
            <th scope="row">
              <SlotName {slot} />
              <button
                class="button quiet"
                aria-label={t(simulator.rawValue)}
                title={t(simulator.rawValue)}
                aria-pressed={opened === at}
                onclick={() => (opened = opened === at ? undefined : at)}
              >
                <Eye />
              </button>
              {#if change !== 'same'}<span class="tag {looks[change]}">{t(simulator[change])}</span>{/if}
            </th>
            <td>{@render cell(before, raw?.before)}</td>
            <td>
              {#if change === 'same'}<span class="muted">{t(simulator.same)}</span>{:else}{@render cell(
                  after,
                  raw?.after,
                )}{/if}
            </td>
          </tr>
        {/each}
      </tbody>
    {/each}
  </table>
{/if}
{#if step.omitted > 0}<p class="muted foot">{t(simulator.more, { count: step.omitted })}</p>{/if}

<style>
  table {
    table-layout: fixed;
    font-size: 12px;
  }
  th,
  td {
    padding-inline: 14px 0;
    overflow-wrap: anywhere;
  }
  td:last-child {
    padding-right: 8px;
  }
  .owner {
    background: var(--canvas);
  }
  .button {
    height: 24px;
    margin-block: -4px;
    vertical-align: middle;
  }
  .foot {
    padding: 12px 14px;
  }
</style>

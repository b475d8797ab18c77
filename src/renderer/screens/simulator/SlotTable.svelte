<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import { common } from '../../../../resources/texts/common.ts';
  import { simulator } from '../../../../resources/texts/simulator.ts';
  import type { Text } from '../../../../resources/texts/text.ts';
  import type { Disclosed, EndingSlot, Slot } from '../../../engine/api/protocol.ts';
  import { phraseText, t } from '../../state/wording.ts';
  import Sentence from '../../ui/Sentence.svelte';
  import Value from '../../ui/Value.svelte';
  import SlotName from './SlotName.svelte';

  interface Props {
    slots: Disclosed<EndingSlot>[];
    /** For the columns and the changes. Without `before` there is one column of values. */
    words: Partial<Record<EndingSlot['change'] | 'before', Text>> & { after: Text };
    /** The one row whose text is shown as stored, from `revealed`. */
    opened: number | undefined;
    revealed: Disclosed<EndingSlot>[] | undefined;
  }

  let { slots, words, opened = $bindable(), revealed }: Props = $props();
  const looks = { added: 'good', changed: 'warning', renewed: '', lapsed: '', removed: 'error' };

  const placeOf = ({ place, store }: Disclosed<Slot>) => (place ? phraseText(place) : t(common[store]));
  const rows = $derived(
    slots.flatMap((change, at) => {
      const slot = change.after ?? change.before;
      return slot
        ? [{ ...change, slot, at, holder: `${placeOf(slot)} ${(slot.hash ?? slot.owner).text}` }]
        : [];
    }),
  );
  /** By hash or owner, with those that changed first. */
  const holders = $derived([
    ...new Set(
      [...rows.filter(({ change }) => change !== 'same' && change !== 'lapsed'), ...rows].map(
        ({ holder }) => holder,
      ),
    ),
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

<table class="even">
  <thead>
    <tr>
      <th scope="col">{t(simulator.entry)}</th>
      {#if words.before}<th scope="col">{t(words.before)}</th>{/if}
      <th scope="col">{t(words.after)}</th>
    </tr>
  </thead>
  {#each holders as holder (holder)}
    <tbody>
      {#each rows.filter((row) => row.holder === holder) as { change, before, after, slot, at }, index (at)}
        {const raw = $derived(opened === at ? revealed?.[at] : undefined)}
        {const word = $derived(words[change])}
        {#if index === 0}
          <tr class="owner">
            <th colspan={words.before ? 3 : 2} scope="rowgroup">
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
            {#if word && change !== 'same'}<span class="tag {looks[change]}">{t(word)}</span>{/if}
          </th>
          {#if words.before}<td>{@render cell(before, raw?.before)}</td>{/if}
          <td>
            {#if word && change === 'same'}<span class="muted">{t(word)}</span>{:else}{@render cell(
                after,
                raw?.after,
              )}{/if}
          </td>
        </tr>
      {/each}
    </tbody>
  {/each}
</table>

<style>
  table {
    font-size: 12px;
  }
  th,
  td {
    padding-inline: 14px 0;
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
</style>

<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { common } from '../../../../resources/texts/common.ts';
  import { rehearse } from '../../../../resources/texts/rehearse.ts';
  import type { Result } from '../../../engine/api/protocol.ts';
  import { t } from '../../state/wording.ts';
  import IconButton from '../../ui/IconButton.svelte';
  import Value from '../../ui/Value.svelte';
  import { saveTypes, type Change } from './change.ts';

  interface Props {
    tables: Result<'setup'>['tables'];
    chosen: NonNullable<Change['saveTypes']>;
  }

  let { tables, chosen = $bindable() }: Props = $props();
  const others = $derived(tables.filter(({ id }) => chosen.every(({ site }) => site !== id)));

  function add({ currentTarget }: { currentTarget: HTMLSelectElement }) {
    const table = others.find(({ id }) => String(id) === currentTarget.value);
    currentTarget.value = '';
    if (table) chosen = [...chosen, { site: table.id, type: table.type === 'user' ? 'session' : 'user' }];
  }
</script>

{#each chosen as { site, type }, index (site)}
  {const table = $derived(tables.find(({ id }) => id === site))}
  {const name = $derived(table?.name ?? { text: `items/${String(site)}` })}
  <tr>
    <th scope="row"><Value span={name} /></th>
    <td>{t(common.saveType)}: {t(rehearse[table?.type ?? 'unknown'])}</td>
    <td>
      <div class="inline">
        <select
          class="field"
          aria-label="{t(common.saveType)}: {name.text}"
          bind:value={() => type, (next) => (chosen = chosen.with(index, { site, type: next }))}
        >
          {#each saveTypes as value (value)}<option {value}>{t(rehearse[value])}</option>{/each}
        </select>
        <IconButton
          icon={X}
          label={t(rehearse.remove)}
          onclick={() => (chosen = chosen.toSpliced(index, 1))}
        />
      </div>
    </td>
  </tr>
{/each}
{#if others.length > 0}
  <tr>
    <th scope="row"><label for="rehearse-table">{t(common.saveType)}</label></th>
    <td></td>
    <td>
      <select id="rehearse-table" class="field" onchange={add}>
        <option value="">{t(rehearse.addTable)}</option>
        {#each others as { id, name, type } (id)}
          <option value={String(id)}>{name.text}{type ? ` (${t(rehearse[type])})` : ''}</option>
        {/each}
      </select>
    </td>
  </tr>
{/if}

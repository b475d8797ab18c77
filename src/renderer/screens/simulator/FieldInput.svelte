<script lang="ts">
  import { untrack } from 'svelte';
  import { common } from '../../../../resources/texts/common.ts';
  import { simulator } from '../../../../resources/texts/simulator.ts';
  import type { Disclosed, ScriptField } from '../../../engine/api/protocol.ts';
  import { query } from '../../state/query.svelte.ts';
  import { phraseText, t } from '../../state/wording.ts';
  import { choicesOf, offerOf, placeholderOf, suggestionsFor, typedAs, valueOf } from './field-values.ts';

  interface Props {
    field: Disclosed<ScriptField>;
    value: unknown;
    onchange: (value: unknown) => void;
  }

  const { field, value, onchange }: Props = $props();
  const id = $props.id();
  let text = $state(untrack(() => typedAs(field, value)));
  const suggestions = query('suggest', () => suggestionsFor(field, text));
  const choices = $derived(choicesOf(field));
  /** Values that cannot be typed. */
  const specials = $derived([
    ...(field.nullable ? [{ special: null, label: 'null' }] : []),
    ...(field.blankable ? [{ special: '', label: t(common.emptyText) }] : []),
  ]);

  function enter(typed: string) {
    text = typed;
    onchange(valueOf(field, typed));
  }
</script>

{#if field.type === 'flag' && field.fallback !== null}
  {const usual = $derived(field.fallback === 'true')}
  <label class="inline alone">
    <input
      type="checkbox"
      bind:checked={
        () => (value ?? usual) === true,
        (on: boolean) => {
          onchange(on === usual ? undefined : on);
        }
      }
    />
    {phraseText(field.label)}
  </label>
{:else}
  <label for={id}>{phraseText(field.label)}</label>
  <div class="inline">
    {#if choices.length > 0}
      <select
        {id}
        class="field"
        bind:value={() => text || (field.fallback === null ? '' : placeholderOf(field)), enter}
      >
        {#each choices as [choice, label] (choice)}<option value={choice}>{label}</option>{/each}
      </select>
    {:else}
      <input
        {id}
        class={['field', ['json', 'names', 'assignments'].includes(field.type) && 'code']}
        list="{id}-offers"
        placeholder={placeholderOf(field)}
        title={field.type === 'assignments' ? t(simulator.assignmentsHint) : undefined}
        autocomplete="off"
        spellcheck="false"
        disabled={specials.some(({ special }) => special === value)}
        bind:value={() => text, enter}
      />
      <datalist id="{id}-offers">
        {#each (suggestions.value ?? []).map(offerOf) as [offer, label], index (index)}<option value={offer}>
            {label}
          </option>{/each}
      </datalist>
      {#each specials as { special, label } (label)}
        <label class="inline special">
          <input
            type="checkbox"
            bind:checked={
              () => value === special,
              (on: boolean) => {
                onchange(on ? special : valueOf(field, text));
              }
            }
          />
          {label}
        </label>
      {/each}
    {/if}
  </div>
{/if}

<style>
  .field {
    flex: 1;
    min-width: 0;
  }
  .field:disabled {
    background: var(--hover);
  }
  .alone {
    grid-column: 2;
  }
  .special {
    flex: none;
    gap: 2px;
  }
</style>

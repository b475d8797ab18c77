<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { simulator } from '../../../../resources/texts/simulator.ts';
  import type { Disclosed, Problem } from '../../../engine/api/protocol.ts';
  import { phraseText, t } from '../../state/wording.ts';
  import IconButton from '../../ui/IconButton.svelte';
  import Modal from '../../ui/Modal.svelte';
  import FieldsForm from './FieldsForm.svelte';
  import { newStep, type Json, type Operation } from './script.ts';

  interface Props {
    operations: Operation[];
    steps: Json[];
    position: number;
    refusalOf: (changes: Json) => Promise<Disclosed<Problem> | undefined>;
    onchange: (steps: Json[], select: number) => void;
  }

  const { operations, steps, position, refusalOf, onchange }: Props = $props();
  const groups = ['people', 'world', 'store'] as const;
  let open = $state(false);
  /** The step in the form goes to `at`, in place of `replaced` if there is one. */
  let target = $state.raw<{ at: number; replaced?: Json | undefined }>({ at: 0 });
  let op = $state<unknown>();
  const operation = $derived(operations.find((each) => each.op === op) ?? operations[0]);
  const kept = $derived(target.replaced?.op === operation?.op ? target.replaced : undefined);

  function begin(at: number, replaced?: Json) {
    target = { at, replaced };
    op = replaced?.op ?? (steps.length > 0 ? op : undefined);
    open = true;
  }

  async function apply(values: Json) {
    const { at, replaced } = target;
    const next = steps.toSpliced(at, replaced ? 1 : 0, { op: operation?.op, note: kept?.note, ...values });
    // Later steps are left out, so that a script with several faults can be mended from the top.
    const refusal = await refusalOf({ steps: next.slice(0, at + 1) });
    if (refusal) return refusal;
    open = false;
    onchange(next, at);
    return undefined;
  }

  function moveTo(at: number) {
    onchange(steps.toSpliced(position, 1).toSpliced(at, 0, steps[position] ?? {}), at);
  }

  const tools = $derived([
    {
      icon: Pencil,
      text: simulator.edit,
      usable: steps.length > 0,
      use: () => {
        begin(position, steps[position]);
      },
    },
    {
      icon: ArrowUp,
      text: simulator.moveUp,
      usable: position > 0,
      use: () => {
        moveTo(position - 1);
      },
    },
    {
      icon: ArrowDown,
      text: simulator.moveDown,
      usable: position < steps.length - 1,
      use: () => {
        moveTo(position + 1);
      },
    },
    {
      icon: Trash,
      text: simulator.remove,
      usable: steps.length > 0,
      use: () => {
        onchange(steps.toSpliced(position, 1), position);
      },
    },
  ]);
</script>

<div class="wrap toolbar tools">
  <button
    class="button add"
    onclick={() => {
      begin(Math.min(steps.length, position + 1));
    }}
  >
    <Plus />{t(simulator.add)}
  </button>
  {#each tools as { icon: Icon, text, usable, use } (text)}
    <IconButton
      icon={Icon}
      label={t(text)}
      title={`${t(text)}\n${t(simulator.undoHint)}`}
      disabled={!usable}
      onclick={use}
    />
  {/each}
</div>

<Modal bind:open title={t(target.replaced ? simulator.edit : simulator.add)} width={560}>
  {#if operation}
    <select
      class="field"
      aria-label={t(simulator.operation)}
      bind:value={() => operation.op, (next: string) => (op = next)}
    >
      {#each groups as group (group)}
        <optgroup label={t(simulator[group])}>
          {#each operations.filter((each) => each.group === group) as each (each.op)}
            <option value={each.op}>{phraseText(each.title)}</option>
          {/each}
        </optgroup>
      {/each}
    </select>
    {#key operation.op}
      <FieldsForm
        fields={operation.fields}
        initial={kept ?? newStep(operation, steps.slice(0, target.at))}
        help={phraseText(operation.help)}
        onapply={apply}
      />
    {/key}
  {/if}
</Modal>

<style>
  .tools {
    gap: 0;
    padding-inline: 10px 6px;
  }
  .add {
    margin-right: auto;
  }
  select {
    width: 100%;
    margin-bottom: 8px;
    font-weight: 600;
  }
</style>

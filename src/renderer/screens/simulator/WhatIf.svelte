<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { simulator } from '../../../../resources/texts/simulator.ts';
  import type { Disclosed, Problem, ScriptField, Traffic } from '../../../engine/api/protocol.ts';
  import { t, wordSize } from '../../state/wording.ts';
  import IconButton from '../../ui/IconButton.svelte';
  import Modal from '../../ui/Modal.svelte';
  import { textOf } from './field-values.ts';
  import FieldsForm from './FieldsForm.svelte';
  import type { Json } from './script.ts';
  import { changedSettings, changesIn, whatIfOf, withMatchedChanges, type Changes } from './traffic.ts';

  interface Props {
    script: Json;
    fields: Disclosed<ScriptField>[];
    /** Of the script as it is. */
    traffic: Disclosed<Traffic> | undefined;
    refusalOf: (changes: Json) => Promise<Disclosed<Problem> | undefined>;
    onchange: (changes: Json) => void;
  }

  const { script, fields, traffic, refusalOf, onchange }: Props = $props();
  const changes = $derived(changesIn(script));
  const unmatched = $derived(traffic ? [...traffic.unmatched.access, ...traffic.unmatched.flatten] : []);
  let settingUp = $state(false);

  function change(part: Partial<Changes>) {
    onchange({ whatIf: whatIfOf({ ...changes, ...part }) });
  }

  function setAccess(page: string, access: string, usual: string) {
    const others = Object.entries(changes.access).filter(([other]) => other !== page);
    change({ access: Object.fromEntries(access === usual ? others : [...others, [page, access]]) });
  }

  async function setUp(values: Json) {
    const settings = changedSettings(fields, script, values);
    const refusal = await refusalOf({ ...settings, steps: [] });
    if (refusal) return refusal;
    settingUp = false;
    change({ settings });
    return undefined;
  }
</script>

<div class="wrap toolbar rigid bar" role="group" aria-label={t(simulator.tryChange)}>
  <strong>{t(simulator.tryChange)}</strong>
  {#each traffic?.pages ?? [] as { page, access } (page)}
    {const chosen = $derived(Object.hasOwn(changes.access, page) ? textOf(changes.access[page]) : access)}
    <label class="inline">
      <span class="clip">{page}</span>
      <select
        class={['field', chosen !== access && 'changed']}
        bind:value={
          () => chosen,
          (next: string) => {
            setAccess(page, next, access);
          }
        }
      >
        {#each ['True', 'ReadOnly', 'False'] as level (level)}<option>{level}</option>{/each}
      </select>
    </label>
  {/each}
  {#each traffic?.objects ?? [] as { handle, name, size } (handle)}
    <label class="inline">
      <input
        type="checkbox"
        bind:checked={
          () => changes.flatten.includes(handle),
          (on: boolean) => {
            change({
              flatten: on
                ? [...changes.flatten, handle]
                : changes.flatten.filter((other) => other !== handle),
            });
          }
        }
      />
      <span class="clip">{t(simulator.flatten, { name: name.text, size: wordSize(size) })}</span>
    </label>
  {/each}
  {#each Object.entries(changes.settings) as [name, value] (name)}
    <span class="tag warning">{name}: {textOf(value)}</span>
  {/each}
  {#if unmatched.length > 0}
    <span class="tag warning">{t(simulator.unmatched, { names: unmatched.join(', ') })}</span>
    <button
      class="link"
      onclick={() => {
        onchange({ whatIf: withMatchedChanges(script, traffic).whatIf });
      }}
    >
      {t(simulator.dropUnmatched)}
    </button>
  {/if}
  <button class="button quiet push" onclick={() => (settingUp = true)}>{t(simulator.otherSettings)}</button>
  {#if script.whatIf !== undefined}
    <IconButton
      icon={X}
      label={t(simulator.clearChanges)}
      onclick={() => {
        onchange({ whatIf: undefined });
      }}
    />
  {/if}
</div>

<Modal bind:open={settingUp} title={t(simulator.tryChange)} width={560}>
  <FieldsForm
    {fields}
    initial={{ ...script, ...changes.settings }}
    help={t(simulator.otherSettingsHint)}
    onapply={setUp}
  />
</Modal>

<style>
  .bar {
    column-gap: 10px;
    max-height: 100px;
    padding: 6px 6px 6px 12px;
    overflow-y: auto;
    font-size: 12px;
  }
  .clip {
    max-width: 220px;
  }
  select {
    height: 24px;
    padding: 0 2px;
  }
  .changed {
    border-color: var(--warning);
    background: var(--warning-tint);
  }
</style>

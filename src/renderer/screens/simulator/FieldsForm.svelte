<script lang="ts">
  import { untrack } from 'svelte';
  import { common } from '../../../../resources/texts/common.ts';
  import type { Disclosed, Problem, ScriptField } from '../../../engine/api/protocol.ts';
  import { t } from '../../state/wording.ts';
  import Failure from '../../ui/Failure.svelte';
  import { notationFault } from './field-values.ts';
  import FieldInput from './FieldInput.svelte';
  import type { Json } from './script.ts';

  interface Props {
    fields: Disclosed<ScriptField>[];
    initial: Json;
    help: string;
    /** Gives the refusal, if the values will not do. A field that is left out is undefined. */
    onapply: (values: Json) => Promise<Disclosed<Problem> | undefined>;
  }

  const { fields, initial, help, onapply }: Props = $props();
  let values = $state.raw<Json>(
    untrack(() => Object.fromEntries(fields.map(({ name }) => [name, initial[name]]))),
  );
  let refusal = $state.raw<Disclosed<Problem>>();
  let applying = false;

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    if (applying) return;
    applying = true;
    refusal = notationFault(fields, values) ?? (await onapply(values));
    applying = false;
  }
</script>

<form class="stack loose" onsubmit={submit}>
  <p class="muted">{help}</p>
  <div class="fields">
    {#each fields as field (field.name)}
      <FieldInput
        {field}
        value={values[field.name]}
        onchange={(value: unknown) => (values = { ...values, [field.name]: value })}
      />
    {/each}
  </div>
  <div class="stack loose foot">
    <Failure problem={refusal} />
    <button class="button primary push">{t(common.apply)}</button>
  </div>
</form>

<style>
  /* A long form scrolls beneath it, down to the edge of the dialog's padding. */
  .foot {
    position: sticky;
    bottom: -18px;
    margin-bottom: -18px;
    padding: 10px 0 18px;
    background: var(--surface);
  }
  .fields :global(:is(input, select, textarea)) {
    scroll-margin-bottom: 64px;
  }
  .fields {
    display: grid;
    grid-template-columns: 180px minmax(0, 1fr);
    align-items: center;
    gap: 6px 12px;
  }
</style>

<script lang="ts">
  import { letterheadTexts } from '../../../resources/texts/letterhead.ts';
  import { letterhead } from '../state/letterhead.svelte.ts';
  import { t } from '../state/wording.ts';

  type Field = 'addressee' | 'author' | 'company' | 'ticket' | 'date' | 'signature';

  const { fields }: { fields: Field[] } = $props();

  /** Taken when the field is left, so that a long report is not made again at each key. */
  const takeInto =
    (name: Field) =>
    ({ currentTarget }: { currentTarget: { value: string } }) => {
      letterhead[name].value = currentTarget.value;
    };
</script>

<div>
  {#each fields as name (name)}
    <label>
      <span>{t(letterheadTexts[name])}</span>
      {#if name === 'signature'}
        <textarea
          class="field"
          maxlength="400"
          placeholder={t(letterheadTexts.signatureHint)}
          value={letterhead[name].value}
          onchange={takeInto(name)}></textarea>
      {:else}
        <input
          class="field"
          type={name === 'date' ? 'date' : 'text'}
          maxlength="200"
          value={letterhead[name].value}
          onchange={takeInto(name)}
        />
      {/if}
    </label>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: max-content minmax(0, 1fr);
    align-content: start;
    gap: 4px 10px;
    width: 100%;
  }
  label {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: baseline;
  }
</style>

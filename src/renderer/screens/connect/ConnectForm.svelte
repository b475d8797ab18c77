<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Plug from '@lucide/svelte/icons/plug';
  import { tick, untrack } from 'svelte';
  import { connect } from '../../../../resources/texts/connect.ts';
  import { currentCase } from '../../state/current-case.svelte.ts';
  import { query } from '../../state/query.svelte.ts';
  import { t } from '../../state/wording.ts';
  import { keepInView } from '../../ui/focus.ts';
  import Notice from '../../ui/Notice.svelte';
  import ProblemFacts from '../../ui/ProblemFacts.svelte';
  import { drafts, type Draft } from './drafts.svelte.ts';
  import Grants from './Grants.svelte';
  import Remembered from './Remembered.svelte';
  import StoreForm from './StoreForm.svelte';

  let pasted = $state('');
  let stores: HTMLFormElement;
  let submitButton: HTMLButtonElement;

  $effect(() => {
    const { serial } = currentCase;
    untrack(() => void drafts.fillFromCase(serial));
  });

  const carried = query('carried', () => ({ forms: drafts.forms }));
  const carriedTo = ({ fields }: Draft) => carried.value?.forms.find(({ kind }) => kind === fields.kind);

  async function fillIn(event: SubmitEvent) {
    event.preventDefault();
    if (!(await drafts.fillFromText(pasted))) return;
    pasted = '';
    await tick();
    (stores.querySelector<HTMLElement>('input:invalid') ?? submitButton).focus();
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    void drafts.connect();
  }

  /** It was asked of the servers that the forms named then. */
  function withdrawQuestion() {
    if (drafts.problem?.code === 'clear-text') drafts.problem = undefined;
  }
</script>

<form class="inline" aria-label={t(connect.fillIn)} onsubmit={fillIn}>
  <input
    class="field paste"
    aria-label={t(connect.paste)}
    placeholder={t(connect.pasteHint)}
    autocomplete="off"
    spellcheck="false"
    required
    bind:value={pasted}
  />
  <button class="button">{t(connect.fillIn)}</button>
  <button class="button" type="button" onclick={() => drafts.fillFromFolder()}>
    <FolderOpen />{t(connect.fromFolder)}
  </button>
</form>

<Remembered />

<form
  bind:this={stores}
  class="stores"
  aria-label={t(connect.form)}
  autocomplete="off"
  onsubmit={submit}
  oninput={withdrawQuestion}
>
  <StoreForm bind:draft={drafts.database} carried={carriedTo(drafts.database)} />
  <StoreForm bind:draft={drafts.redis} carried={carriedTo(drafts.redis)} />
  <div class="spaced whole inline">
    <button bind:this={submitButton} class="button primary" disabled={drafts.inUse.length === 0}>
      <Plug />{t(connect.submit)}
    </button>
    {#if carried.value?.settings === 'apply'}
      <label class="inline">
        <input type="checkbox" bind:checked={drafts.withSettings} />{t(connect.withSettings)}
      </label>
    {:else if carried.value?.settings === 'elsewhere'}
      <span class="muted">{t(connect.settingsElsewhere)}</span>
    {/if}
  </div>
</form>

{#if drafts.problem}
  {#key drafts.problem}
    <div class="refusal" {@attach keepInView}>
      <Notice severity="error" title={drafts.problem.file}>
        <ProblemFacts problem={{ ...drafts.problem, file: undefined }} />
        {#if drafts.offeredHostKey}
          <div><button class="button" onclick={() => drafts.trustHostKey()}>{t(connect.trust)}</button></div>
        {:else if drafts.problem.code === 'clear-text'}
          <div class="inline">
            <button class="button" onclick={() => drafts.connect(true)}>{t(connect.inClear)}</button>
            {#if drafts.inUse.length > 1}<span class="muted">{t(connect.inClearHint)}</span>{/if}
          </div>
        {/if}
      </Notice>
    </div>
  {/key}
{/if}

<details open={drafts.problem?.code === 'no-permission'}>
  <summary class="link">{t(connect.grants)}</summary>
  <p class="muted">{t(connect.grantsHint)}</p>
  {#each drafts.inUse as { fields } (fields.kind)}<Grants {fields} />{/each}
</details>

<style>
  .paste {
    flex: 1;
    min-width: 0;
  }
  .stores {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(420px, 100%), 1fr));
    align-items: start;
    gap: 14px 16px;
  }
  .whole {
    grid-column: 1 / -1;
  }
  .refusal {
    scroll-margin: 16px;
  }
  p {
    margin-top: 6px;
  }
</style>

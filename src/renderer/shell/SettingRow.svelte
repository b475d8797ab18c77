<script lang="ts">
  import { tick } from 'svelte';
  import { common } from '../../../resources/texts/common.ts';
  import { shell } from '../../../resources/texts/shell.ts';
  import type { Disclosed, Problem, SettingView } from '../../engine/api/protocol.ts';
  import { currentCase } from '../state/current-case.svelte.ts';
  import { phraseText, t } from '../state/wording.ts';
  import Badge from '../ui/Badge.svelte';
  import Failure from '../ui/Failure.svelte';
  import Sentence from '../ui/Sentence.svelte';

  const { setting }: { setting: Disclosed<SettingView> } = $props();
  const name = $derived(phraseText(setting.label));
  /** A dotted name is one that the customer's own files use. */
  const isParameter = $derived(setting.name.includes('.'));
  /** Null unless the value is being edited. */
  let draft = $state<string | null>(null);
  let judging = $state(false);
  let problem = $state.raw<Disclosed<Problem>>();
  let editButton = $state<HTMLElement>();

  const focus = (field: HTMLElement) => {
    field.focus();
  };

  function edit() {
    draft = [setting.value ?? setting.options[0]?.value ?? '']
      .flat()
      .map((part) => (typeof part === 'object' ? part.text : String(part)))
      .join(',');
  }

  async function finish() {
    draft = null;
    problem = undefined;
    await tick();
    editButton?.focus();
  }

  async function correct(value: string | null) {
    if (judging) return;
    judging = true;
    problem = await currentCase.correct(setting.name, value);
    judging = false;
    if (!problem) await finish();
  }
</script>

<tr aria-busy={judging}>
  <th scope="row" title={setting.name}>
    {name}{#if isParameter}<br /><code class="note">{setting.name}</code>{/if}
  </th>
  {#if draft === null}
    <td><Sentence phrase={setting.display} /></td>
    <td>
      {#if setting.origin === 'default'}<Badge severity="warning" label={t(shell.default)} />{:else}{t(
          shell[setting.origin],
        )}{/if}
      {#if setting.basis}<p class="note"><Sentence phrase={setting.basis} /></p>{/if}
    </td>
    <td class="number">
      {#if setting.origin === 'given'}<button
          class="button quiet"
          aria-label={t(shell.takeBackSetting, { name })}
          onclick={() => correct(null)}
        >
          {t(shell.takeBack)}
        </button>{/if}
      <button
        bind:this={editButton}
        class="button"
        aria-label={t(shell.correctSetting, { name })}
        onclick={edit}
      >
        {t(shell.correct)}
      </button>
    </td>
  {:else}
    <td colspan="3">
      <form
        class="inline"
        onsubmit={(event) => {
          event.preventDefault();
          void correct(draft);
        }}
      >
        {#if setting.options.length > 0}
          <select class="field" aria-label={name} bind:value={draft} {@attach focus}>
            {#each setting.options as option (option.value)}<option value={option.value}>
                {phraseText(option.label)}
              </option>{/each}
          </select>
        {:else}
          <input class="field" aria-label={name} bind:value={draft} {@attach focus} />
          <span class="note">{t(common.example, { example: setting.example })}</span>
        {/if}
        <button class="button primary push">{t(common.apply)}</button>
        <button class="button" type="button" onclick={finish}>{t(common.cancel)}</button>
      </form>
    </td>
  {/if}
</tr>
{#if problem}<tr><td colspan="4"><Failure {problem} /></td></tr>{/if}

<style>
  th {
    width: 30%;
  }
  th + td {
    width: 22%;
  }
  [aria-busy='true'] {
    cursor: progress;
  }
  .field {
    width: 260px;
  }
</style>

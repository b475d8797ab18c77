<script lang="ts">
  import { Command } from 'bits-ui';
  import { common } from '../../../resources/texts/common.ts';
  import { t } from '../state/wording.ts';
  import { router } from '../state/router.svelte.ts';
  import type { Choice } from './choice.ts';
  import { onceAnswered } from './once-answered.svelte.ts';

  interface Props {
    label: string;
    text: string;
    /** Undefined while they are being fetched. */
    choices: Choice[] | undefined;
    /** Whether the choices for this text are still to come. */
    pending: boolean;
    onchosen: () => void;
  }

  let { label, text = $bindable(), choices, pending, onchosen }: Props = $props();
  const listId = $props.id();
  const none = $derived(text.trim() === '' ? common.typeToFind : common.noMatch);
  const valueOf = (choice: Choice) => `${choice.address} ${choice.label} ${choice.note ?? ''}`;
  // The choices arrive after the typing, so the first must be highlighted anew each time.
  let highlighted = $derived(choices?.[0] ? valueOf(choices[0]) : '');

  function choose(choice: Choice) {
    router.go(choice.address);
    onchosen();
  }

  const chooseFirstLater = onceAnswered(
    () => ({ text, pending }),
    () => {
      if (choices?.[0]) choose(choices[0]);
    },
  );

  function holdEnter(event: KeyboardEvent) {
    if (event.key !== 'Enter' || event.isComposing || !pending) return;
    event.preventDefault();
    event.stopPropagation();
    chooseFirstLater();
  }
</script>

<Command.Root {label} shouldFilter={false} vimBindings={false} bind:value={highlighted} class="chooser">
  <Command.Input
    class="field"
    placeholder={label}
    aria-controls={listId}
    bind:value={text}
    onkeydown={holdEnter}
  />
  <Command.List id={listId} aria-label={t(common.candidates)}>
    {#each choices ?? [] as choice, index (`${String(index)} ${valueOf(choice)}`)}
      <Command.Item
        value={valueOf(choice)}
        onSelect={() => {
          choose(choice);
        }}
      >
        {#if choice.kind}<span class="kind note">{choice.kind}</span>{/if}
        <span class="label clip">{choice.label} <span class="note">{choice.note}</span></span>
        <span class="note clip push">{choice.detail}</span>
      </Command.Item>
    {/each}
  </Command.List>
  {#if !choices?.length}<p class="muted" role="status">{t(choices ? none : common.loading)}</p>{/if}
</Command.Root>

<style>
  :global(.chooser) {
    outline: none;
  }
  :global(.chooser input) {
    width: 100%;
    margin-bottom: 6px;
  }
  :global(.chooser [role='listbox']) {
    max-height: min(392px, 55vh);
    overflow: auto;
  }
  :global(.chooser [role='option']) {
    display: flex;
    align-items: center;
    gap: 10px;
    height: var(--row);
    padding: 0 10px;
    border-radius: 4px;
    cursor: pointer;
  }
  .kind {
    flex: 0 0 52px;
  }
  .label {
    flex: none;
    max-width: 68%;
  }
  p {
    padding: 4px 10px;
  }
</style>

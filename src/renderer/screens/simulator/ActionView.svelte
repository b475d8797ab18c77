<script lang="ts">
  import { common } from '../../../../resources/texts/common.ts';
  import { simulator } from '../../../../resources/texts/simulator.ts';
  import type { Action, Command, Disclosed } from '../../../engine/api/protocol.ts';
  import { phraseText, t } from '../../state/wording.ts';
  import Sentence from '../../ui/Sentence.svelte';
  import FieldSplit from './FieldSplit.svelte';
  import SlotName from './SlotName.svelte';

  const { action, last }: { action: Disclosed<Action>; last: boolean } = $props();
  const looks = {
    kept: 'good',
    written: 'good',
    renamed: 'warning',
    dropped: 'warning',
    clash: 'error',
    deleted: 'error',
  };
  const argLength = 120;
  /** A request does much that is routine; what it came for is last. */
  const open = $derived(
    last || action.considered.some(({ fate, slot }) => slot.readOnce || looks[fate] !== 'good'),
  );

  function commandText({ store, text, args }: Disclosed<Command>): string {
    const values = args.map((arg) => {
      if (arg === null || typeof arg !== 'object') return String(arg);
      return `'${arg.text.length > argLength ? `${arg.text.slice(0, argLength)}…` : arg.text}'`;
    });
    return store === 'redis' ? [text, ...values].join(' ') : `${text}\n-- ${values.join(', ')}`;
  }
</script>

{#if action.commands.length + action.considered.length === 0}
  <p class="decision"><Sentence phrase={action.title} /></p>
{:else}
  <details {open}>
    <summary>{phraseText(action.title)}</summary>
    <div class="stack body">
      <ul class="stack">
        {#each action.considered as { slot, fate, why, split }, index (index)}
          <li>
            <span class="tag {looks[fate]}">{t(simulator[fate])}</span>
            <div>
              <p><SlotName {slot} /></p>
              <p class="muted"><Sentence phrase={why} /></p>
              {#if split && split.segments.length > 1}<FieldSplit {split} />{/if}
            </div>
          </li>
        {/each}
      </ul>
      {#if action.omitted > 0}<p class="muted">{t(common.more, { count: action.omitted })}</p>{/if}
      {#if action.commands.length > 0}<pre class="inset note">{action.commands
            .map(commandText)
            .join('\n')}</pre>{/if}
    </div>
  </details>
{/if}

<style>
  details,
  .decision {
    border-bottom: 1px solid var(--line);
  }
  summary,
  .decision {
    padding: 5px 14px;
  }
  summary:hover {
    background: var(--hover);
  }
  [open] summary {
    font-weight: 600;
  }
  .decision {
    padding-left: 28px;
    color: var(--muted);
  }
  .body {
    padding: 2px 14px 10px;
  }
  ul:empty {
    display: none;
  }
  li {
    display: grid;
    grid-template-columns: 68px minmax(0, 1fr);
    align-items: start;
    gap: 8px;
  }
  .tag {
    justify-content: center;
    white-space: nowrap;
  }
</style>

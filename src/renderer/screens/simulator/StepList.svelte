<script lang="ts">
  import EqualNot from '@lucide/svelte/icons/equal-not';
  import type { Snippet } from 'svelte';
  import { simulator } from '../../../../resources/texts/simulator.ts';
  import { moveByKey } from '../../state/keys.ts';
  import { t } from '../../state/wording.ts';
  import { keepInView } from '../../ui/focus.ts';
  import Pager from '../../ui/Pager.svelte';
  import { pageSize } from '../../ui/paging.ts';
  import { goToStep } from './position.ts';
  import type { StepRow } from './step-rows.ts';
  import Tone from './Tone.svelte';

  interface Props {
    /** The page that begins at `offset`, out of `count` steps. */
    rows: StepRow[];
    offset: number;
    position: number;
    count: number;
    children?: Snippet;
  }

  const { rows, offset, position, count, children }: Props = $props();
  const id = $props.id();
  let list = $state<HTMLElement>();

  function move(event: KeyboardEvent) {
    moveByKey(event, position, count, goToStep);
  }
</script>

<div class="column">
  {@render children?.()}
  {#if rows.length > 0}
    <div
      bind:this={list}
      class="pane grow list"
      role="listbox"
      tabindex="0"
      aria-label={t(simulator.steps)}
      aria-activedescendant={rows[position - offset] && `${id}-${String(position)}`}
      onkeydown={move}
    >
      {#each rows as { index, title, detail, tone, difference }, at (at)}
        <div
          id="{id}-{offset + at}"
          class="ruled step"
          role="option"
          tabindex="-1"
          aria-selected={offset + at === position}
          aria-posinset={offset + at + 1}
          aria-setsize={count}
          onfocus={() => {
            goToStep(offset + at);
            list?.focus();
          }}
          {@attach offset + at === position && keepInView}
        >
          <span class="number note">{index + 1}</span>
          <span class="inline">
            <span class="clip">{title}</span><span class="inline push"><Tone {tone} /></span>
          </span>
          <span class="inline second">
            <span class="note clip">{detail}</span>
            {#if difference}
              <span class={['tag push', difference === 'first' && 'warning']}>
                <EqualNot />{t(difference === 'first' ? simulator.firstDifference : simulator.differs)}
              </span>
            {/if}
          </span>
        </div>
      {/each}
    </div>
  {/if}
  {#if count > pageSize}<Pager from={offset} total={count} onturn={goToStep} />{/if}
</div>

<style>
  .step {
    display: grid;
    grid-template: 22px 22px / minmax(18px, auto) minmax(0, 1fr);
    align-items: center;
    column-gap: 8px;
    padding: 3px 10px;
  }
  .second {
    grid-column: 2;
  }
</style>

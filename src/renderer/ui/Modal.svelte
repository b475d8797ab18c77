<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { Dialog } from 'bits-ui';
  import type { Snippet } from 'svelte';
  import { common } from '../../../resources/texts/common.ts';
  import { router } from '../state/router.svelte.ts';
  import { t } from '../state/wording.ts';
  import Boundary from './Boundary.svelte';

  interface Props {
    open: boolean;
    title: string;
    width?: number;
    /** Whether the user may close it. */
    closable?: boolean;
    children: Snippet;
  }

  let { open = $bindable(), title, width = 520, closable = true, children }: Props = $props();
  const leaving = $derived(closable ? 'close' : 'ignore');

  let openedAt: string | undefined;

  /** Where a choice in the dialog led elsewhere, the keyboard carries on there, and not where it came from. */
  function followChoice(event: Event) {
    if (open || router.visit === openedAt) return;
    event.preventDefault();
    (
      document.querySelector<HTMLElement>('main :is([role="grid"], [data-lands])') ??
      document.querySelector('main')
    )?.focus();
  }
</script>

<Dialog.Root bind:open>
  <Dialog.Portal>
    <Dialog.Overlay class="scrim" />
    <Dialog.Content
      escapeKeydownBehavior={leaving}
      interactOutsideBehavior={leaving}
      preventScroll={false}
      onOpenAutoFocus={() => (openedAt = router.visit)}
      onCloseAutoFocus={followChoice}
    >
      {#snippet child({ props })}
        <div {...props} class="modal floating" style:width="{width}px">
          <Dialog.Title level={2} class="modal-title">{title}</Dialog.Title>
          <div class="pane"><Boundary>{@render children()}</Boundary></div>
          {#if closable}
            <Dialog.Close class="button quiet modal-close" aria-label={t(common.close)}><X /></Dialog.Close>
          {/if}
        </div>
      {/snippet}
    </Dialog.Content>
  </Dialog.Portal>
</Dialog.Root>

<style>
  .modal {
    position: fixed;
    top: 8vh;
    left: 50%;
    display: flex;
    flex-direction: column;
    max-width: 94vw;
    max-height: 84vh;
    translate: -50%;
  }
  .pane {
    padding: 2px 18px 18px;
  }
  .modal :global(.modal-title) {
    padding: 14px 52px 10px 18px;
    font-size: 15px;
    font-weight: 600;
  }
  .modal :global(.modal-close) {
    position: absolute;
    top: 10px;
    right: 10px;
  }
</style>

<script lang="ts">
  import { untrack } from 'svelte';
  import { shell } from '../../../resources/texts/shell.ts';
  import { currentCase } from '../state/current-case.svelte.ts';
  import { host, withBridge } from '../state/host.svelte.ts';
  import { language, theme } from '../state/preferences.ts';
  import { router } from '../state/router.svelte.ts';
  import { standing } from '../state/standing.svelte.ts';
  import { t } from '../state/wording.ts';
  import Boundary from '../ui/Boundary.svelte';
  import Failure from '../ui/Failure.svelte';
  import Modal from '../ui/Modal.svelte';
  import CaseDialog from './CaseDialog.svelte';
  import DropTarget from './DropTarget.svelte';
  import Finder from './Finder.svelte';
  import Header from './Header.svelte';
  import Interrupted from './Interrupted.svelte';
  import NativeMenus from './NativeMenus.svelte';
  import { currentScreen, homeAddress } from './navigation.ts';
  import Opening from './Opening.svelte';
  import Rail from './Rail.svelte';
  import ReplayBar from './ReplayBar.svelte';
  import { runShortcut, shieldComposition } from './shortcuts.ts';
  import ShortcutsDialog from './ShortcutsDialog.svelte';
  import UnsavedWork from './UnsavedWork.svelte';
  import { dialogs } from '../state/dialogs.svelte.ts';

  const screen = $derived(currentCase.known ? currentScreen() : undefined);
  let main: HTMLElement;

  $effect(() => {
    document.documentElement.dataset.theme = theme.value;
  });

  $effect(() => {
    document.documentElement.lang = language();
    untrack(() => {
      if (currentCase.known) void currentCase.refresh();
    });
  });

  $effect(() => {
    if (currentCase.known && !screen)
      untrack(() => {
        router.replace(homeAddress());
      });
  });

  // Following a link or opening a case removes the focused element; the keyboard then carries on from the new screen.
  $effect(() => {
    if (screen && router.visit && !currentCase.opening && document.activeElement === document.body)
      main.focus();
  });
</script>

<svelte:window onkeydowncapture={shieldComposition} onkeydown={runShortcut} />
<svelte:head><title>{screen ? `${t(screen.title)} – ` : ''}Session Loupe</title></svelte:head>

<div class="app">
  <Header />
  <Rail />
  <main class="column" bind:this={main} tabindex="-1">
    <!-- The rail must not lead back to a place that cannot be drawn. -->
    {#if screen}{#key `${screen.id} ${String(currentCase.serial)}`}<Boundary
          onfail={() => (router.lastPlaces[router.screen] = undefined)}
        >
          {#if !screen.hasHeading}<h1 class="unseen">{t(screen.title)}</h1>{/if}
          <screen.view />
        </Boundary>{/key}{/if}
    <ReplayBar />
  </main>
</div>

{#if host.lost}
  <Modal open title={t(shell.lost)} closable={false}><p role="alert">{t(shell.lostWayOut)}</p></Modal>
{:else}
  <DropTarget />
  {#if currentCase.opening}<Opening />{/if}
  {#if standing.interrupted}<Interrupted />{/if}
  {#await withBridge((bridge) => bridge.desktop) then desktop}
    {#if desktop && currentCase.known}<NativeMenus {desktop} />{/if}
  {/await}
  <UnsavedWork />
  {#key currentCase.serial}<CaseDialog />{/key}
  <ShortcutsDialog />
  <Modal bind:open={dialogs.finder} title={t(shell.find)} width={680}><Finder /></Modal>
  <Modal
    bind:open={() => currentCase.saveProblem !== undefined, () => (currentCase.saveProblem = undefined)}
    title={t(shell.notSaved)}
  >
    <Failure problem={currentCase.saveProblem} />
  </Modal>
{/if}

<style>
  .app {
    display: grid;
    grid-template: 48px minmax(0, 1fr) / 80px minmax(0, 1fr);
    height: 100%;
  }
  main {
    position: relative;
  }
</style>

<script lang="ts">
  import { untrack } from 'svelte';
  import type { Command, DesktopApi } from '../bridge/channels.ts';
  import { currentCase } from '../state/current-case.svelte.ts';
  import { dialogs } from '../state/dialogs.svelte.ts';
  import { href } from '../state/links.ts';
  import { language, theme } from '../state/preferences.ts';
  import { router } from '../state/router.svelte.ts';

  const { desktop }: { desktop: DesktopApi } = $props();

  let handed = $state(false);
  const busy = $derived(currentCase.opening || currentCase.saving || currentCase.answerUnsaved !== undefined);

  const commands: Record<Exclude<Command, 'openHanded'>, () => unknown> = {
    openFiles: () => currentCase.choose('files'),
    openFolder: () => currentCase.choose('folder'),
    save: () => currentCase.save(),
    closeCase: () => currentCase.close(),
    export() {
      router.go(href('report'));
    },
    find: () => (dialogs.finder = true),
    shortcuts: () => (dialogs.shortcuts = true),
  };

  $effect(() => {
    desktop.onCommand((command) => {
      if (command === 'openHanded') handed = true;
      else if (!busy) commands[command]();
    });
  });

  $effect(() => {
    const hasCase = currentCase.summary !== undefined;
    void desktop.appear({ language: language(), theme: theme.value, hasCase });
  });

  // A file that was double-clicked while another was opening waits its turn.
  $effect(() => {
    if (!handed || busy) return;
    handed = false;
    untrack(() => void currentCase.openHanded(desktop));
  });
</script>

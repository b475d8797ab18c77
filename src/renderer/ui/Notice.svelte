<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Severity } from '../../engine/api/protocol.ts';
  import SeverityIcon from './SeverityIcon.svelte';

  const { severity, title, children }: { severity: Severity; title?: string; children?: Snippet } = $props();
</script>

<div class="notice {severity}" role={severity === 'error' ? 'alert' : 'note'}>
  <span class="icon"><SeverityIcon {severity} /></span>
  <div class="stack grow">
    {#if title}<strong>{title}</strong>{/if}
    {@render children?.()}
  </div>
</div>

<style>
  .notice {
    display: flex;
    gap: 10px;
    padding: 10px 14px;
    border-radius: 8px;
    background: var(--hover);
  }
  .error {
    background: var(--error-tint);
  }
  .warning {
    background: var(--warning-tint);
  }
  .icon {
    display: flex;
    padding-top: 3px;
  }
</style>

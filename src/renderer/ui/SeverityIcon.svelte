<script lang="ts">
  import CircleX from '@lucide/svelte/icons/circle-x';
  import Info from '@lucide/svelte/icons/info';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Severity } from '../../engine/api/protocol.ts';

  const { severity }: { severity: Severity } = $props();
  const Icon = $derived({ error: CircleX, warning: TriangleAlert, info: Info }[severity]);
</script>

<Icon color={severity === 'info' ? 'var(--muted)' : `var(--${severity})`} />

<script lang="ts">
  import type { Severity } from '../../engine/api/protocol.ts';
  import { common } from '../../../resources/texts/common.ts';
  import { t } from '../state/wording.ts';
  import SeverityIcon from './SeverityIcon.svelte';

  const { severity, label }: { severity: Severity; label?: string } = $props();
</script>

<span class="tag {severity}"><SeverityIcon {severity} />{label ?? t(common[severity])}</span>

<style>
  span {
    flex: none;
    white-space: nowrap;
  }
</style>

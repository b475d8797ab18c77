<script lang="ts">
  import FileCode from '@lucide/svelte/icons/file-code';
  import { remedy } from '../../../../resources/texts/remedy.ts';
  import type { Disclosed, FindingResult } from '../../../engine/api/protocol.ts';
  import { phraseText, t } from '../../state/wording.ts';
  import ScriptDialog from '../../ui/ScriptDialog.svelte';

  const { finding }: { finding: Disclosed<FindingResult> } = $props();
  let open = $state(false);
</script>

<button class="button" aria-haspopup="dialog" onclick={() => (open = true)}>
  <FileCode />{t(remedy.show)}
</button>
<ScriptDialog
  bind:open
  title={t(remedy.title, { name: phraseText(finding.name) })}
  subject={{ rule: finding.rule, severity: finding.severity }}
/>

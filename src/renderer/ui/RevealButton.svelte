<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import { common } from '../../../resources/texts/common.ts';
  import { t } from '../state/wording.ts';

  let { revealing = $bindable() }: { revealing: boolean } = $props();
</script>

<button class="button push" onclick={() => (revealing = !revealing)}>
  {#if revealing}<EyeOff />{t(common.hide)}{:else}<Eye />{t(common.reveal)}{/if}
</button>

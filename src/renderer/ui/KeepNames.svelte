<script lang="ts">
  import { term } from '../state/terms.ts';

  let { checked = $bindable(), disabled = false }: { checked: boolean; disabled?: boolean } = $props();
</script>

<label class="inline"><input type="checkbox" {disabled} bind:checked />{term('keepNames')}</label>
<p class="note">{term('neverLeaves')}</p>

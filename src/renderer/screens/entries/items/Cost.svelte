<script lang="ts">
  import { wordSize } from '../../../state/wording.ts';

  const { bytes, of }: { bytes: number; of: number } = $props();
</script>

<span class="number" style:--share="{Math.min(100, (bytes / Math.max(1, of)) * 100)}%">
  {wordSize(bytes)}
</span>

<style>
  span {
    flex: 0 0 64px;
    margin-left: auto;
    background: linear-gradient(to left, var(--bar) var(--share), var(--line) 0) bottom / 100% 3px no-repeat;
    font-size: var(--small);
  }
</style>

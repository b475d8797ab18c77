<script lang="ts">
  import { wordCount } from '../../state/wording.ts';

  /** A change in the number of incidents. */
  const { by }: { by: number } = $props();
</script>

<strong class={{ worse: by > 0, better: by < 0, muted: by === 0 }}>
  {by > 0 ? '+' : by < 0 ? '−' : '±'}{wordCount(Math.abs(by))}
</strong>

<script lang="ts">
  import type { Disclosed, Problem } from '../../engine/api/protocol.ts';
  import { common } from '../../../resources/texts/common.ts';
  import { t } from '../state/wording.ts';
  import Sentence from './Sentence.svelte';

  const { problem }: { problem: Disclosed<Problem> } = $props();
</script>

<dl class="facts">
  {#if problem.file}<dt>{t(common.file)}</dt>
    <dd class="code">{problem.file}</dd>{/if}
  {#if problem.place}<dt>{t(common.place)}</dt>
    <dd><Sentence phrase={problem.place} /></dd>{/if}
  <dt>{t(common.cause)}</dt>
  <dd><Sentence phrase={problem.cause} /></dd>
  <dt>{t(common.wayOut)}</dt>
  <dd><Sentence phrase={problem.wayOut} /></dd>
</dl>

<style>
  dl {
    --label-width: 76px;

    row-gap: 2px;
  }
</style>

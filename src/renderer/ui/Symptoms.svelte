<script lang="ts">
  import type { Disclosed, Symptom } from '../../engine/api/protocol.ts';
  import { common } from '../../../resources/texts/common.ts';
  import { t } from '../state/wording.ts';
  import Sentence from './Sentence.svelte';

  const { symptoms }: { symptoms: Disclosed<Symptom>[] } = $props();
</script>

{#if symptoms.length > 0}
  <dt>{t(common.symptoms)}</dt>
  <dd class="wrap">
    {#each symptoms as symptom (symptom.id)}<span class="tag">
        <span><Sentence phrase={symptom.title} /></span>
      </span>{/each}
  </dd>
{/if}

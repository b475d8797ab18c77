<script lang="ts">
  import type { Disclosed, Symptom } from '../../engine/api/protocol.ts';
  import { common } from '../../../resources/texts/common.ts';
  import { currentCase } from '../state/current-case.svelte.ts';
  import { href } from '../state/links.ts';
  import { phraseText, t } from '../state/wording.ts';

  const { symptoms, linked = true }: { symptoms: Disclosed<Symptom>[]; linked?: boolean } = $props();
</script>

{#if symptoms.length > 0}
  <dt>{t(common.symptoms)}</dt>
  <dd class="wrap">
    {#each symptoms as symptom (symptom.id)}{#if linked && currentCase.summary}<a
          class="tag"
          href={href('investigate', { symptom: symptom.id })}
        >
          {phraseText(symptom.title)}
        </a>{:else}<span class="tag">{phraseText(symptom.title)}</span>{/if}{/each}
  </dd>
{/if}

<script lang="ts">
  import { common } from '../../../../resources/texts/common.ts';
  import { simulator } from '../../../../resources/texts/simulator.ts';
  import type { Disclosed, Step } from '../../../engine/api/protocol.ts';
  import { t } from '../../state/wording.ts';
  import Value from '../../ui/Value.svelte';

  const { result }: { result: Disclosed<Step>['result'] } = $props();
  const limit = 50;
  const values = $derived(Array.isArray(result.values) ? result.values : []);
</script>

{#if values.length > 0}
  <ul class="ruled" aria-label={t(simulator.valuesRead)}>
    {#each values.slice(0, limit) as [key, value], at (at)}
      <li>
        <Value span={key} /> =
        {#if value.text === ''}<span class="muted">{t(common.emptyText)}</span>{:else}<Value
            span={value}
          />{/if}
      </li>
    {/each}
    {#if values.length > limit}<li class="muted">
        {t(common.more, { count: values.length - limit })}
      </li>{/if}
  </ul>
{/if}

<style>
  ul {
    padding: 6px 14px;
  }
</style>

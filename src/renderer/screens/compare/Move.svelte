<script lang="ts">
  import { common } from '../../../../resources/texts/common.ts';
  import { compare } from '../../../../resources/texts/compare.ts';
  import type { Request } from '../../../engine/api/protocol.ts';
  import { currentCase } from '../../state/current-case.svelte.ts';
  import { ask } from '../../state/host.svelte.ts';
  import { href } from '../../state/links.ts';
  import { router } from '../../state/router.svelte.ts';
  import { usesRedis } from '../../state/terms.ts';
  import { t } from '../../state/wording.ts';
  import Segments from '../../ui/Segments.svelte';
  import MoveFindings from './MoveFindings.svelte';

  type Target = Request<'preflight'>['to'];

  const targets = $derived<[Target, string][]>([
    ['redis', t(common.redis)],
    ['rdb', t(common.rdb)],
    ['postgresql', 'PostgreSQL'],
    ['mysql', 'MySQL'],
    ['sqlserver', 'SQL Server'],
  ]);
  const to = $derived(
    targets.find(([id]) => id === router.params.to)?.[0] ?? (usesRedis() ? 'rdb' : 'redis'),
  );
  let attempt = $state(0);
</script>

<div class="pane">
  <div class="page">
    <div class="inline">
      <strong>{t(compare.target)}</strong>
      <Segments
        label={t(compare.target)}
        options={targets}
        bind:value={
          () => to,
          (chosen) => {
            router.go(href('compare', { to: chosen }));
          }
        }
      />
    </div>
    <p class="muted">{t(compare.moveLead)}</p>
    {#key `${to} ${String(attempt)} ${String(currentCase.revision)}`}
      <MoveFindings {to} oncancel={() => ask('cancel', {})} onretry={() => (attempt += 1)} />
    {/key}
  </div>
</div>

<style>
  .page {
    --page-width: 1480px;
  }
  .inline {
    gap: 12px;
  }
</style>

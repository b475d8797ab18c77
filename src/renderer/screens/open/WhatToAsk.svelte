<script lang="ts">
  import { collect } from '../../../../resources/texts/collect.ts';
  import { common } from '../../../../resources/texts/common.ts';
  import { open } from '../../../../resources/texts/open.ts';
  import type { Request } from '../../../engine/api/protocol.ts';
  import { currentCase } from '../../state/current-case.svelte.ts';
  import { query } from '../../state/query.svelte.ts';
  import { holdsItems, usesRedis } from '../../state/terms.ts';
  import { phraseText, t } from '../../state/wording.ts';
  import CopyButton from '../../ui/CopyButton.svelte';
  import Listing from '../../ui/Listing.svelte';
  import Failure from '../../ui/Failure.svelte';
  import Modal from '../../ui/Modal.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Segments from '../../ui/Segments.svelte';

  type Order = Request<'collect'>;

  /** More data for the open case comes from the same servers. */
  const inUse = currentCase.summary?.settings.find(({ name }) => name === 'Rds.Dbms')?.value;

  let dbms = $state<Order['targets'][number]>(
    inUse === 'SQLServer' ? 'sqlserver' : inUse === 'MySQL' ? 'mysql' : 'postgresql',
  );
  let platform = $state<Order['platforms'][number] | 'both'>('windows');
  let redis = $state(usesRedis());
  let shareable = $state(false);
  let shown = $state(false);
  let system = $state<NonNullable<Order['system']>>(holdsItems() ? 'aspnet' : 'pleasanter');
  let store = $state<'sqlserver' | 'redis' | 'memory'>(
    currentCase.summary?.stores.includes('redis') ? 'redis' : 'sqlserver',
  );
  const platforms = $derived<Order['platforms']>(platform === 'both' ? ['windows', 'linux'] : [platform]);
  const guide = query('collect', (): Order =>
    system === 'aspnet'
      ? { system, shareable, targets: store === 'memory' ? [] : [store], platforms }
      : {
          shareable,
          targets: redis ? [dbms, 'redis'] : [dbms],
          platforms,
        },
  );
  const message = $derived(guide.value?.message.map(phraseText).join('\n\n'));
</script>

<section class="card">
  <h2>{t(open.ask)}</h2>
  <p class="muted">{t(system === 'aspnet' ? collect.aspnetLead : collect.lead)}</p>
  <div class="choices">
    <span>{t(collect.system)}</span>
    <Segments
      label={t(collect.system)}
      options={[
        ['pleasanter', t(collect.pleasanter)],
        ['aspnet', 'ASP.NET'],
      ]}
      bind:value={system}
    />
    {#if system === 'aspnet'}
      <span>{t(common.store)}</span>
      <Segments
        label={t(common.store)}
        options={[
          ['sqlserver', 'SQL Server'],
          ['redis', 'Redis'],
          ['memory', t(collect.memory)],
        ]}
        bind:value={store}
      />
    {:else}
      <span>{t(common.dbms)}</span>
      <Segments
        label={t(common.dbms)}
        options={[
          ['postgresql', 'PostgreSQL'],
          ['sqlserver', 'SQL Server'],
          ['mysql', 'MySQL'],
        ]}
        bind:value={dbms}
      />
    {/if}
    <span>{t(collect.platform)}</span>
    <Segments
      label={t(collect.platform)}
      options={[
        ['windows', 'Windows'],
        ['linux', 'Linux'],
        ['both', t(collect.both)],
      ]}
      bind:value={platform}
    />
  </div>
  {#if system === 'pleasanter'}
    <label class="inline"><input type="checkbox" bind:checked={redis} />{t(collect.redis)}</label>
  {:else if store === 'memory'}<p class="muted">{t(collect.memoryHint)}</p>
  {/if}
  <label class="inline"><input type="checkbox" bind:checked={shareable} />{t(collect.shareable)}</label>
  <Failure problem={guide.problem} />
  <div class="wrap">
    <button class="button" aria-haspopup="dialog" onclick={() => (shown = true)}>{t(collect.show)}</button>
    <CopyButton text={message} label={t(collect.copy)} />
  </div>
  {#if system === 'pleasanter' || store !== 'memory'}
    <Notice severity="warning">{t(system === 'aspnet' ? collect.aspnetNow : open.askNow)}</Notice>
  {/if}
</section>

<Modal bind:open={shown} title={t(collect.message)} width={920}>
  <div class="wrap tools"><CopyButton text={message} label={t(collect.copy)} /></div>
  <Listing text={message ?? ''} label={t(collect.message)} />
</Modal>

<style>
  section {
    display: grid;
    align-content: start;
    gap: 12px;
    padding: 16px 20px;
  }
  h2 {
    font-size: 14px;
  }
  .choices {
    display: grid;
    grid-template-columns: auto 1fr;
    place-items: center start;
    gap: 8px 14px;
  }
  .tools {
    margin-bottom: 10px;
  }
</style>

<script lang="ts">
  import { common } from '../../../../resources/texts/common.ts';
  import { connect } from '../../../../resources/texts/connect.ts';
  import type { Result } from '../../../engine/api/protocol.ts';
  import { t } from '../../state/wording.ts';
  import Sentence from '../../ui/Sentence.svelte';
  import { hasTypedPassword, leaveServer, type Draft, type FieldName } from './drafts.svelte.ts';
  import { remembered } from './remembered.svelte.ts';

  type Carried = Result<'carried'>['forms'][number];
  let { draft = $bindable(), carried }: { draft: Draft; carried: Carried | undefined } = $props();
  const supplied: FieldName[] = $derived(draft.recalled?.passwords ?? carried?.passwords ?? []);

  const dbmsNames = { postgres: 'PostgreSQL', mysql: 'MySQL / MariaDB', mssql: 'SQL Server / Azure SQL' };
  const ports = { postgres: 5432, mysql: 3306, mssql: 1433, redis: 6379 };
  const kind = $derived(draft.fields.kind);
  const isRedis = $derived(kind === 'redis');
  const title = $derived(t(isRedis ? common.redis : common.rdb));

  const examples: Partial<Record<FieldName, string>> = $derived({
    hosts: `localhost:${String(ports[kind])}`,
    database: isRedis ? '0' : '',
    days: '14',
    ssh: 'admin@gateway.example:22',
    sshHostKey: 'SHA256:…',
    timeout: '60',
  });
  const further: FieldName[] = $derived([
    'ca',
    ...(isRedis ? (['sentinel', 'sentinelUser', 'sentinelPassword'] as const) : (['schema'] as const)),
    ...(kind === 'mssql' ? (['instance'] as const) : []),
    'ssh',
    'sshKey',
    'sshPassword',
    'sshHostKey',
    'timeout',
  ]);

  /** Refusals and the manual call these by their names in a URL. */
  const isOption = (name: FieldName) => !['hosts', 'database', 'user', 'password'].includes(name);
</script>

{#snippet field(name: FieldName)}
  <label>
    <span class="inline">
      {t(name === 'database' && isRedis ? connect.number : connect[name])}
      {#if isOption(name)}<code class="muted push" aria-hidden="true">{name}</code>{/if}
    </span>
    <input
      class="field"
      type={/password$/i.test(name) ? 'password' : 'text'}
      autocomplete="off"
      spellcheck="false"
      required={name === 'hosts' || (name === 'user' && !isRedis)}
      placeholder={supplied.includes(name) ? t(connect.kept) : examples[name]}
      bind:value={draft.fields[name]}
      oninput={() => {
        if (name === 'hosts' || name === 'ssh') leaveServer(draft);
      }}
    />
  </label>
{/snippet}

<div class="padded card" role="group" aria-label={title}>
  <div class="inline">
    <label class="inline title">
      <input type="checkbox" bind:checked={draft.inUse} /><strong>{title}</strong>
    </label>
    {#if draft.origin && (carried?.isAsSupplied ?? true)}<span class="tag push">
        <Sentence phrase={draft.origin} />
      </span>{/if}
  </div>
  <p class="muted">{t(isRedis ? connect.redisHint : connect.databaseHint)}</p>
  {#if draft.inUse}
    <div class="halves fields">
      {#if !isRedis}
        <label>
          <span>{t(common.dbms)}</span>
          <select
            class="field"
            bind:value={draft.fields.kind}
            onchange={() => (draft.fields.instance = undefined)}
          >
            {#each Object.entries(dbmsNames) as [value, name] (value)}<option {value}>{name}</option>{/each}
          </select>
        </label>
      {/if}
      {@render field('hosts')}
      {@render field('database')}
      {#if !isRedis}{@render field('days')}{/if}
      {@render field('user')}
      {@render field('password')}
      <label>
        <span>{t(connect.tls)}</span>
        <select class="field" bind:value={draft.fields.tls} onchange={() => (draft.tlsIsServers = false)}>
          <option value="auto">{t(connect.auto)}</option>
          <option value="verify">{t(connect.verify)}</option>
          <option value="unverified">{t(connect.unverified)}</option>
          <option value="off">{t(connect.off)}</option>
        </select>
      </label>
    </div>
    {#if remembered.connections}
      <label class="inline remember">
        <input type="checkbox" disabled={!hasTypedPassword(draft)} bind:checked={draft.remember} />
        {t(connect.remember)}
      </label>
    {/if}
    <details>
      <summary class="link">{t(connect.more)}</summary>
      <div class="halves fields">
        {#each further as name (name)}{@render field(name)}{/each}
      </div>
    </details>
  {/if}
</div>

<style>
  .title {
    font-size: 14px;
  }
  .remember {
    margin-top: 10px;
  }
  .fields {
    align-items: end;
    column-gap: 12px;
    margin-top: 10px;
  }
  .fields label {
    display: grid;
    gap: 2px;
    font-size: 12px;
  }
  code {
    flex: none;
    font-size: 11px;
  }
  .field {
    width: 100%;
    min-width: 0;
    font-size: 13px;
  }
  summary {
    margin-top: 12px;
  }
</style>

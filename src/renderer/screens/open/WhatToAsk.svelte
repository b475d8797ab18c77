<script lang="ts">
  import { open } from '../../../../resources/texts/open.ts';
  import { t } from '../../state/wording.ts';
  import Notice from '../../ui/Notice.svelte';

  const items = [
    {
      title: open.askDatabase,
      why: open.askDatabaseWhy,
      lines: [
        'pg_dump -U postgres -Fc -f pleasanter.dump Implem.Pleasanter',
        'mysqldump -u root -p -r pleasanter.sql Implem.Pleasanter',
      ],
    },
    { title: open.askParameters, why: open.askParametersWhy, lines: ['App_Data/Parameters'] },
    { title: open.askRedis, why: open.askRedisWhy, lines: ['dump.rdb'] },
  ];
</script>

<section class="card">
  <h2>{t(open.ask)}</h2>
  {#each items as { title, why, lines } (title)}
    <div>
      <h3>{t(title)}</h3>
      <p class="muted">{t(why)}</p>
      {#each lines as line (line)}<code>{line}</code>{/each}
    </div>
  {/each}
  <Notice severity="warning">{t(open.askNow)}</Notice>
</section>

<style>
  section {
    display: grid;
    gap: 10px;
    padding: 16px 20px;
  }
  h2 {
    font-size: 14px;
  }
  code {
    display: block;
    margin-top: 3px;
    padding: 2px 8px;
    border-radius: 4px;
    background: var(--canvas);
    user-select: all;
  }
</style>

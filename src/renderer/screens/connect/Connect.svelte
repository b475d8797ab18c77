<script lang="ts">
  import { connect } from '../../../../resources/texts/connect.ts';
  import { query } from '../../state/query.svelte.ts';
  import { router } from '../../state/router.svelte.ts';
  import { offers } from '../../state/terms.ts';
  import { t } from '../../state/wording.ts';
  import Notice from '../../ui/Notice.svelte';
  import Segments from '../../ui/Segments.svelte';
  import ConnectForm from './ConnectForm.svelte';
  import Current from './Current.svelte';
  import { remembered } from './remembered.svelte.ts';
  import Watch from './Watch.svelte';

  const connections = query('connections', () => ({}));
  const canWatch = $derived(Boolean(connections.value?.length) && offers('watch'));
  const view = $derived(canWatch && router.params.view !== 'form' ? 'watch' : 'form');
</script>

<div class="pane">
  <div class="page">
    <div>
      <h1 class="headline">{t(connect.heading)}</h1>
      <p class="muted">{t(connect.lead)}</p>
    </div>
    {#if remembered.failed}
      <Notice severity="warning" title={t(connect.notRemembered)}>
        <p>{t(connect.notRememberedWayOut)}</p>
      </Notice>
    {/if}
    {#if connections.value?.length}<Current connections={connections.value} />{/if}
    {#if canWatch}
      <div>
        <Segments
          label={t(connect.title)}
          options={[
            ['watch', t(connect.watch)],
            ['form', t(connect.form)],
          ]}
          value={view}
          param="view"
        />
      </div>
    {/if}
    {#if view === 'watch'}<Watch />{:else if connections.value}<ConnectForm />{/if}
  </div>
</div>

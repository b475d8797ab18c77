<script lang="ts">
  import { collect } from '../../../../resources/texts/collect.ts';
  import { open } from '../../../../resources/texts/open.ts';
  import type { Request } from '../../../engine/api/protocol.ts';
  import { currentCase } from '../../state/current-case.svelte.ts';
  import { query } from '../../state/query.svelte.ts';
  import { phraseText, t } from '../../state/wording.ts';
  import CopyButton from '../../ui/CopyButton.svelte';
  import Listing from '../../ui/Listing.svelte';
  import Failure from '../../ui/Failure.svelte';
  import Modal from '../../ui/Modal.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Segments from '../../ui/Segments.svelte';

  type Order = Request<'collect'>;

  const forms = query('exportForms', () => ({}));
  let system = $state(currentCase.summary?.application);
  let platform = $state<Order['platforms'][number] | 'both'>('windows');
  let shareable = $state(false);
  let shown = $state(false);
  /** By system. Until the user chooses, more data for the open case comes from the same servers. */
  const chosen = $state<Partial<Record<string, { target?: string; withRedis?: boolean }>>>({});

  const form = $derived(forms.value?.find((each) => each.system === system) ?? forms.value?.[0]);
  const choice = $derived(form && { ...form, ...chosen[form.system] });
  const store = $derived(form?.stores.find(({ target }) => String(target) === choice?.target));
  const choose = (part: (typeof chosen)[string]) =>
    form && (chosen[form.system] = { ...chosen[form.system], ...part });

  const guide = query('collect', () =>
    choice
      ? {
          system: choice.system,
          shareable,
          targets: [store?.target ?? [], choice.withRedis ? (['redis'] as const) : []].flat(),
          platforms: platform === 'both' ? ['windows', 'linux'] : [platform],
        }
      : null,
  );
  const message = $derived(guide.value?.message.map(phraseText).join('\n\n'));
</script>

<section class="stack loose card">
  <h2>{t(open.ask)}</h2>
  {#if choice}
    <p class="muted">{phraseText(choice.lead)}</p>
    <div class="choices">
      <span>{t(collect.system)}</span>
      <Segments
        label={t(collect.system)}
        options={forms.value?.map((each) => [each.system, phraseText(each.name)]) ?? []}
        bind:value={() => choice.system, (next) => (system = next)}
      />
      <span>{phraseText(choice.storeLabel)}</span>
      <Segments
        label={phraseText(choice.storeLabel)}
        options={choice.stores.map(({ target, label }) => [String(target), phraseText(label)])}
        bind:value={() => choice.target, (target) => choose({ target })}
      />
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
    {#if choice.withRedis !== null}
      <label class="inline">
        <input
          type="checkbox"
          bind:checked={() => choice.withRedis, (on) => choose({ withRedis: on === true })}
        />{t(collect.redis)}
      </label>
    {/if}
  {/if}
  <label class="inline"><input type="checkbox" bind:checked={shareable} />{t(collect.shareable)}</label>
  <Failure problem={guide.problem} />
  <div class="wrap">
    <button class="button" aria-haspopup="dialog" onclick={() => (shown = true)}>{t(collect.show)}</button>
    <CopyButton text={message} label={t(collect.copy)} />
  </div>
  {#if store}<Notice severity={store.target ? 'warning' : 'info'}>{phraseText(store.note)}</Notice>{/if}
</section>

<Modal bind:open={shown} title={t(collect.message)} width={920}>
  <div class="wrap tools"><CopyButton text={message} label={t(collect.copy)} /></div>
  <Listing text={message ?? ''} label={t(collect.message)} />
</Modal>

<style>
  section {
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

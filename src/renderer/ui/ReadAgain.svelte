<script lang="ts" generics="Order extends Pick<Request<'open'>, 'database' | 'encoding'>">
  import { open } from '../../../resources/texts/open.ts';
  import type { Disclosed, Problem, Request } from '../../engine/api/protocol.ts';
  import { t } from '../state/wording.ts';

  interface Props {
    /** Nothing is shown unless another database or encoding may solve it. */
    problem: Disclosed<Problem>;
    /** What was asked to be read. Undefined if it was not the window that supplied it. */
    order: Order | undefined;
    onchoose: (order: Order) => unknown;
  }

  const { problem, order, onchoose }: Props = $props();
  const encodings = { cp932: 'Shift_JIS', utf8: 'UTF-8', 'euc-jp': 'EUC-JP', utf16le: 'UTF-16' };

  /** A SQL database and a Redis one may have to be chosen in turn, so a choice adds to those before it. */
  const withDatabase = (earlier: Order, name: string): Order => ({
    ...earlier,
    database: earlier.database === undefined ? name : `${earlier.database},${name}`,
  });
</script>

{#if problem.choices}
  <div class="wrap" role="group" aria-label={t(open.choices)}>
    {#each problem.choices as name (name)}
      {#if order}
        <button class="button" onclick={() => onchoose(withDatabase(order, name))}>{name}</button>
      {:else}
        <code class="tag">{name}</code>
      {/if}
    {/each}
  </div>
{/if}
{#if order && ['not-utf8', 'unknown-encoding'].includes(problem.code)}
  <div class="wrap" role="group" aria-label={t(open.encodings)}>
    {t(open.encodings)}
    {#each Object.entries(encodings) as [encoding, name] (encoding)}
      <button
        class="button"
        disabled={encoding === order.encoding}
        onclick={() => onchoose({ ...order, encoding })}
      >
        {name}
      </button>
    {/each}
  </div>
{/if}

<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { items } from '../../../../../resources/texts/items.ts';
  import { hasModifier, movedIndex } from '../../../state/keys.ts';
  import { masked } from '../../../state/query.svelte.ts';
  import { t } from '../../../state/wording.ts';
  import Value from '../../../ui/Value.svelte';
  import Cost from './Cost.svelte';
  import Hex from './Hex.svelte';
  import Table from './Table.svelte';
  import { idOf, linesOf, type Line } from './tree-lines.ts';

  const { entry, revealing }: { entry: number; revealing: boolean } = $props();
  const root: number[] = [];
  let open = $state.raw([{ path: root, from: 0 }]);
  let selectedId = $state(idOf(root));
  const tree = masked(
    'itemTree',
    () => ({ entry, open }),
    () => revealing,
  );
  const lines = $derived(linesOf(tree.value ?? []));
  const current = $derived(lines.find(({ id }) => id === selectedId) ?? lines[0]);
  const path = $derived(current?.node.path ?? root);

  /** Null closes the node. */
  function show(at: number[], from: number | null) {
    open = [
      ...open.filter((each) => idOf(each.path) !== idOf(at)),
      ...(from === null ? [] : [{ path: at, from }]),
    ];
  }

  function activate({ id, node, turn }: Line) {
    selectedId = turn ? idOf([...node.path, turn.from]) : id;
    if (node.children > 0) show(node.path, turn ? turn.from : node.shown ? null : 0);
  }

  function press(event: KeyboardEvent) {
    if (!current || hasModifier(event)) return;
    const { node, turn } = current;
    const isOpen = node.shown !== null && !turn;
    const key = event.key === 'ArrowRight' && isOpen ? 'ArrowDown' : event.key;
    const target = lines[movedIndex(key, lines.indexOf(current), lines.length) ?? -1];
    if (target) selectedId = target.id;
    else if (key === 'ArrowLeft' && !isOpen) selectedId = idOf(turn ? path : path.slice(0, -1));
    else if (['ArrowLeft', 'ArrowRight', 'Enter', ' '].includes(key)) activate(current);
    else return;
    event.preventDefault();
  }

  function click({ target }: MouseEvent) {
    if (!(target instanceof Element)) return;
    const line = lines.find(({ id }) => id === target.closest('[role=treeitem]')?.id);
    if (line && (line.turn ?? (target.closest('.fold') !== null || !line.node.shown))) activate(line);
    else if (line) selectedId = line.id;
  }

  /** Scrolls the tree alone, so that the pane around it stays where it is. */
  function bringIntoView(line: HTMLElement) {
    const { parentElement: list, offsetTop, offsetHeight } = line;
    if (list)
      list.scrollTop = Math.min(
        offsetTop,
        Math.max(list.scrollTop, offsetTop + offsetHeight - list.clientHeight),
      );
  }
</script>

{#if tree.value === null}<p class="muted">{t(items.noBytes)}</p>{/if}
{#if current}
  <div
    class="card pane"
    role="tree"
    tabindex="0"
    aria-label={t(items.tree)}
    aria-activedescendant={current.id}
    onkeydown={press}
    onclick={click}
  >
    {#each lines as { id, node, level, turn } (id)}
      <div
        {id}
        class="inline"
        role="treeitem"
        aria-level={level}
        aria-selected={id === current.id}
        aria-expanded={turn || node.children === 0 ? undefined : node.shown !== null}
        style:padding-left="{Math.min(level, 16) * 14 - 10}px"
        {@attach id === current.id && bringIntoView}
      >
        <span class="fold">
          {#if !turn && node.shown}<ChevronDown />{:else if !turn && node.children > 0}<ChevronRight />{/if}
        </span>
        {#if turn}
          <span class="turn">{t(items[turn.way], { count: turn.count })}</span>
        {:else}
          <strong class="clip"><Value span={node.name} /></strong>
          {#if node.value}<span class="clip" title={node.value.text}><Value span={node.value} /></span>{/if}
          <span class="clip note type" title={node.type?.text}>
            {node.type?.text}
            {#if node.tableRows !== null}· {t(items.rows, {
                count: node.tableRows,
              })}{:else if node.children > 0}· {t(items.count, { count: node.children })}{/if}
          </span>
          {#if node.repeats}<span class="tag">{t(items[node.repeats])}</span>{/if}
          <Cost bytes={node.bytes} of={lines[0]?.node.bytes ?? 0} />
        {/if}
      </div>
    {/each}
  </div>
  {#if current.node.tableRows !== null}{#key current.id}<Table {entry} {path} {revealing} />{/key}{/if}
{/if}
<Hex {entry} {path} {revealing} />

<style>
  .pane {
    max-height: max(194px, 100vh - 530px);
  }
  [role='treeitem'] {
    height: 24px;
    padding-right: 8px;
  }
  .fold {
    display: flex;
    flex: 0 0 15px;
    color: var(--muted);
  }
  strong {
    flex: none;
    max-width: 45%;
  }
  .type {
    flex-shrink: 20;
  }
  .turn {
    color: var(--accent);
  }
</style>

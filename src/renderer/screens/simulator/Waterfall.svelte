<script lang="ts">
  import Lock from '@lucide/svelte/icons/lock';
  import { common } from '../../../../resources/texts/common.ts';
  import { simulator } from '../../../../resources/texts/simulator.ts';
  import type { Disclosed, Lane, Traffic } from '../../../engine/api/protocol.ts';
  import { phraseText, t, wordCount, wordSize } from '../../state/wording.ts';
  import { goToStep } from './position.ts';
  import { sideTitles, wordTime } from './traffic.ts';

  const { sides, position }: { sides: Disclosed<Traffic>[]; position: number } = $props();
  const lanesShown = 100;
  /** Both sides share one axis, so that what is saved shows as length. */
  const axis = $derived(Math.max(1, ...sides.map(({ totals }) => totals.elapsedMs)));
  const share = (time: number) => `${String((100 * time) / axis)}%`;
  const manyBrowsers = $derived(new Set(sides[0]?.lanes.map(({ browser }) => browser)).size > 1);

  /** The hundred that hold the selected step's first request. */
  function pageOf(lanes: Disclosed<Lane>[]) {
    const first = Math.max(
      0,
      lanes.findIndex(({ step }) => step >= position),
    );
    const start = first - (first % lanesShown);
    return lanes.slice(start, start + lanesShown);
  }

  const described = ({ startMs, endMs, waitedMs }: Disclosed<Lane>) =>
    t(simulator.laneTimes, { start: wordTime(startMs), end: wordTime(endMs), waited: wordTime(waitedMs) });
</script>

<table class="even" aria-label={t(simulator.waterfall)}>
  <thead>
    <tr>
      <th scope="col" class="name">{t(common.request)}</th>
      <th scope="col">
        <span class="inline legend">
          <i class="wait"></i>{t(simulator.waiting)}
          <i class="work"></i>{t(simulator.working)}
          <i class="store"></i>{t(common.store)}
          <span class="push number">{wordTime(axis)}</span>
        </span>
      </th>
      <th scope="col" class="figure">{t(simulator.ends)}</th>
      <th scope="col" class="figure">{t(simulator.roundTrips)}</th>
      <th scope="col" class="figure">{t(simulator.bytesMoved)}</th>
    </tr>
  </thead>
  {#each sides as { store, lanes }, side (side)}
    {const page = $derived(pageOf(lanes))}
    <tbody>
      <tr class="side">
        <th colspan="5" scope="rowgroup">
          {#if sides.length > 1}{sideTitles()[side]} ·{/if}
          {phraseText(store)}
          {#if page.length < lanes.length}
            <span class="note">{t(simulator.lanesShown, { shown: page.length, all: lanes.length })}</span>
          {/if}
        </th>
      </tr>
      {#each page as lane, at (at)}
        <tr class={{ selected: lane.step === position }}>
          <th scope="row">
            <span class="inline">
              <button
                class="link clip"
                title={lane.page}
                onclick={() => {
                  goToStep(lane.step);
                }}
              >
                {lane.step + 1}. {manyBrowsers ? `${lane.browser}: ` : ''}{lane.page}
              </button>
              {#if lane.failed || lane.lost}
                <span class="tag error">{t(lane.failed ? simulator.fails : simulator.loses)}</span>
              {/if}
              <span class="note push inline">
                {#if lane.holdsLock}<Lock size={11} />{/if}{lane.access}
              </span>
            </span>
          </th>
          <td>
            <div class="track" role="img" aria-label={described(lane)} title={described(lane)}>
              {#each lane.spans as { kind, fromMs, toMs }, index (index)}
                <i class={kind} style:left={share(fromMs)} style:width={share(toMs - fromMs)}></i>
              {/each}
              {#each lane.waitedMs > axis / 200 && axis < 20_000 ? lane.triesMs : [] as time, index (index)}
                <i class="try" style:left={share(time)}></i>
              {/each}
            </div>
          </td>
          <td class="figure number">{wordTime(lane.endMs)}</td>
          <td class="figure number">{wordCount(lane.roundTrips)}</td>
          <td class="figure number">{wordSize(lane.bytesRead + lane.bytesWritten)}</td>
        </tr>
      {/each}
    </tbody>
  {/each}
</table>

<style>
  table {
    font-size: 12px;
  }
  th,
  td {
    height: 24px;
    padding: 0 0 0 12px;
    border: 0;
    vertical-align: middle;
    white-space: nowrap;
  }
  .name {
    width: 30%;
  }
  .figure {
    width: 76px;
    padding: 0 12px 0 0;
    text-align: right;
  }
  .side th {
    background: var(--canvas);
    color: var(--text);
    font-weight: 600;
  }
  .selected {
    background: var(--selected);
  }
  .link {
    line-height: 24px;
  }
  .tag,
  .push {
    flex: none;
  }
  .track {
    position: relative;
    height: 12px;
  }
  i {
    min-width: 2px;
    height: 12px;
    forced-color-adjust: none;
  }
  .track i {
    position: absolute;
  }
  .legend {
    overflow: hidden;
  }
  .legend i {
    flex: none;
    width: 12px;
  }
  .wait {
    background: linear-gradient(135deg, transparent 43%, var(--warning) 43% 57%, transparent 57%) 0 0 / 6px
      6px var(--warning-tint);
  }
  .work {
    z-index: 1;
    background: var(--bar);
  }
  .store {
    background: var(--good);
  }
  .try {
    background: var(--warning);
  }
</style>

<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import ListPlus from '@lucide/svelte/icons/list-plus';
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import { common } from '../../../../resources/texts/common.ts';
  import { simulator } from '../../../../resources/texts/simulator.ts';
  import type { RunOptions, Store } from '../../../engine/api/protocol.ts';
  import { ask } from '../../state/host.svelte.ts';
  import { query } from '../../state/query.svelte.ts';
  import { router } from '../../state/router.svelte.ts';
  import { saveText } from '../../state/save-text.ts';
  import { t } from '../../state/wording.ts';
  import Empty from '../../ui/Empty.svelte';
  import Failure from '../../ui/Failure.svelte';
  import Modal from '../../ui/Modal.svelte';
  import Segments from '../../ui/Segments.svelte';
  import Split from '../../ui/Split.svelte';
  import { drafts, type DraftSource } from './drafts.svelte.ts';
  import FieldsForm from './FieldsForm.svelte';
  import { pageSize, pageStart } from '../../ui/paging.ts';
  import { positionIn } from './position.ts';
  import { runsOf, type Runs } from './runs.svelte.ts';
  import { edited, jsonOrText, scriptText, stepsOf, type Guide, type Json } from './script.ts';
  import { scriptRows } from './step-rows.ts';
  import StepEditor from './StepEditor.svelte';
  import StepList from './StepList.svelte';
  import StepPane from './StepPane.svelte';
  import Toolbar from './Toolbar.svelte';
  import { whatIfFor, withMatchedChanges } from './traffic.ts';
  import TrafficPane from './TrafficPane.svelte';
  import WhatIf from './WhatIf.svelte';

  interface Props {
    guide: Guide;
    subject: DraftSource;
    scripts: Json[];
    hasCase: boolean;
    fromCase: boolean;
  }

  const { guide, subject, scripts, hasCase, fromCase }: Props = $props();
  const stores: Store[] = ['rdb', 'redis'];
  const chosen = $derived(positionIn(router.params.number, scripts.length));
  const script = $derived<Json>({ application: guide.application, ...scripts[chosen] });
  const steps = $derived(stepsOf(script));
  const side = $derived(stores.find((store) => store === (router.params.side ?? script.backend)) ?? 'both');
  const variants = $derived.by((): RunOptions[] => {
    if (guide.timed) return script.whatIf === undefined ? [{}] : [{}, { whatIf: true }];
    return (side === 'both' ? stores : [side]).map((backend) => ({ backend, carryOver: true }));
  });
  const runs = runsOf(() => ({ script, fromCase, variants }));
  const settings = $derived(guide.setup.filter(({ name }) => name !== 'whatIf'));
  const done = $derived(runs.answer?.ok ? runs.answer.value : undefined);
  const position = $derived(positionIn(router.params.step ?? String((subject.setUp ?? 0) + 1), steps.length));
  const offset = $derived(pageStart(position));
  const pages = stores.map((_, at) =>
    query('runSteps', () => (done?.sides[at] ? { run: done.sides[at].run, offset, limit: pageSize } : null)),
  );
  const rows = $derived(
    scriptRows(
      steps,
      offset,
      guide.operations,
      pages.map(({ value }) => value ?? []),
      done?.differences ?? [],
    ),
  );
  let settingUp = $state(false);
  /** Stays in view while the next runs are made, so that the control just used keeps the focus. */
  let traffic = $state.raw<Runs['traffic']>([]);

  $effect(() => {
    if (runs.answer) traffic = done?.traffic ?? [];
  });

  function change(changes: Json, select = position) {
    drafts.open(
      { name: subject.name, fromCase, scripts: scripts.with(chosen, edited(script, changes)) },
      { side: router.params.side, number: router.params.number, step: select + 1 },
    );
  }

  function changeSteps(next: Json[], select: number) {
    const page = guide.operations
      .find(({ op }) => op === 'request')
      ?.fields.find(({ name }) => name === 'page');
    const whatIf = guide.timed ? whatIfFor(next, script, jsonOrText(page?.fallback ?? '')) : script.whatIf;
    change({ steps: next, whatIf }, select);
  }

  async function refusalOf(changes: Json) {
    const answer = await ask('simulate', { script: edited(script, changes), fromCase });
    return answer.ok ? undefined : answer.problem;
  }

  async function setUp(values: Json) {
    const refusal = await refusalOf({ ...values, steps: [] });
    if (refusal) return refusal;
    settingUp = false;
    change(values);
    return undefined;
  }

  function save() {
    saveText(
      subject.name.endsWith('.json') && scripts.length === 1 ? subject.name : 'script.json',
      scriptText(withMatchedChanges(script, done?.traffic[0])),
    );
  }
</script>

<Toolbar name={subject.name} application={guide.application} {hasCase} {fromCase}>
  {#if scripts.length > 1}
    <select
      class="field"
      aria-label={t(simulator.whichScript)}
      bind:value={
        () => chosen,
        (index: number) => {
          router.amend({ number: index + 1, step: null });
        }
      }
    >
      {#each scripts as { name }, index (index)}
        <option value={index}>{index + 1}. {typeof name === 'string' ? name : ''}</option>
      {/each}
    </select>
  {/if}
  {#if !guide.timed}
    <Segments
      label={t(common.backend)}
      options={[
        ['both', t(simulator.both)],
        ['rdb', t(common.rdb)],
        ['redis', t(common.redis)],
      ]}
      value={side}
      param="side"
    />
  {/if}
  <button class="button" onclick={() => (settingUp = true)}><SlidersHorizontal />{t(simulator.setup)}</button>
  <button class="button" onclick={save}><Download />{t(simulator.save)}</button>
</Toolbar>
{#if subject.story}<p class="ruled story">{subject.story}</p>{/if}

<Split name="simulator" initial={26}>
  {#snippet first()}
    <StepList {rows} {offset} {position} count={steps.length}>
      <StepEditor operations={guide.operations} {steps} {position} {refusalOf} onchange={changeSteps} />
    </StepList>
  {/snippet}
  {#snippet second()}
    <div class="column">
      {#if guide.timed && steps.length > 0}
        <WhatIf {script} fields={settings} traffic={traffic[0]} {refusalOf} onchange={change} />
        {#if done?.changeProblem}<div class="padded"><Failure problem={done.changeProblem} /></div>{/if}
        <TrafficPane sides={traffic} {position} />
      {/if}
      {#if runs.answer?.ok === false}
        <div class="padded"><Failure problem={runs.answer.problem} /></div>
      {:else if steps.length === 0}
        <Empty
          icon={ListPlus}
          title={t(simulator.noSteps)}
          hint={t(guide.timed ? simulator.noRequestsHint : simulator.noStepsHint)}
        />
      {:else}
        <StepPane
          runs={done}
          row={rows[position - offset]}
          {position}
          count={steps.length}
          carries={fromCase && !guide.timed}
        />
      {/if}
    </div>
  {/snippet}
</Split>

<Modal bind:open={settingUp} title={t(simulator.setup)} width={560}>
  <FieldsForm fields={settings} initial={script} help={t(simulator.setupHint)} onapply={setUp} />
</Modal>

<style>
  .story {
    padding: 7px 14px;
  }
  select {
    max-width: 180px;
  }
</style>

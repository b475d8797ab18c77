<script lang="ts">
  import { simulator } from '../../../../resources/texts/simulator.ts';
  import { currentCase } from '../../state/current-case.svelte.ts';
  import { query } from '../../state/query.svelte.ts';
  import { router } from '../../state/router.svelte.ts';
  import { phraseText, t } from '../../state/wording.ts';
  import { drafts, type DraftSource } from './drafts.svelte.ts';
  import LogBench from './LogBench.svelte';
  import Partitions from './Partitions.svelte';
  import { positionIn } from './position.ts';
  import { scriptIn } from './script.ts';
  import ScriptBench from './ScriptBench.svelte';
  import Start from './Start.svelte';
  import Failure from '../../ui/Failure.svelte';

  const { draft, lesson, entry, owner, script, title, from, panel, number, application } = $derived(
    router.params,
  );
  const guides = query('simulator', () => ({}));
  const reading = query('scriptFor', () =>
    entry === undefined ? (owner === undefined ? null : { owner }) : { entry: Number(entry) },
  );

  /** An answer stays until the next, which may be after its address has been left. */
  const read = $derived((entry ?? owner) === undefined || reading.pending ? undefined : reading);

  void drafts.recall();

  const subject = $derived.by((): DraftSource | undefined => {
    if (draft !== undefined) return drafts.find(draft);
    const taught = guides.value?.flatMap(({ lessons }) => lessons).find(({ id }) => id === lesson);
    if (taught) {
      const [name, story] = [phraseText(taught.title), phraseText(taught.story)];
      return { name, story, setUp: taught.setUp, scripts: [scriptIn(taught.script)], fromCase: false };
    }
    if (script !== undefined) {
      const name = title === undefined ? t(simulator.untitled) : t(simulator.replayOf, { title });
      return { name, scripts: [scriptIn(script)], fromCase: true };
    }
    if (read?.value === undefined) return undefined;
    const name = owner === undefined ? t(simulator.fromEntry) : t(simulator.fromOwner, { owner });
    return { name, scripts: [scriptIn(read.value)], fromCase: true };
  });
  const held = $derived(currentCase.summary?.application);
  const named = $derived(subject?.scripts?.[positionIn(number, subject.scripts.length)]?.application);
  const wanted = $derived(
    named ?? (subject?.log === undefined ? (held ?? (subject ? undefined : application)) : undefined),
  );
  /** The first is the one that a script means if neither it nor a case says otherwise, and the one that has logs. */
  const guide = $derived(guides.value?.find(({ application: id }) => id === wanted) ?? guides.value?.[0]);
  const hasCase = $derived(held !== undefined && held === guide?.application);
  const awaited = $derived(draft === undefined ? reading.pending : !drafts.recalled);
  const fromCase = $derived(hasCase && (from === undefined ? subject?.fromCase === true : from === 'case'));
</script>

<Failure problem={guides.problem} />
{#if guides.value && guide}
  <!-- Unlike `if`, `each` leaves a bench its last subject until the bench is gone. -->
  {#each subject ? [subject] : [] as shown, at (at)}
    {#if shown.log === undefined}
      <ScriptBench {guide} subject={shown} scripts={shown.scripts} {hasCase} {fromCase} />
    {:else}
      <LogBench name={shown.name} log={shown.log} {hasCase} {fromCase} />
    {/if}
  {:else}
    {#if panel === 'partitions' && guide.partitions}
      <Partitions {hasCase} />
    {:else if !awaited}
      <Start guides={guides.value} {guide} problem={read?.problem} missing={draft !== undefined} />
    {/if}
  {/each}
{/if}

<script lang="ts">
  import { simulator } from '../../../../resources/texts/simulator.ts';
  import { currentCase } from '../../state/current-case.svelte.ts';
  import { query } from '../../state/query.svelte.ts';
  import { router } from '../../state/router.svelte.ts';
  import { phraseText, t } from '../../state/wording.ts';
  import { drafts, type Subject } from './drafts.svelte.ts';
  import LogBench from './LogBench.svelte';
  import { scriptIn } from './script.ts';
  import ScriptBench from './ScriptBench.svelte';
  import Start from './Start.svelte';

  const { draft, lesson, entry, owner, script, from } = $derived(router.params);
  const guide = query('simulator', () => ({}));
  const reading = query('scriptFor', () =>
    entry === undefined ? (owner === undefined ? null : { owner }) : { entry: Number(entry) },
  );

  const subject = $derived.by((): Subject | undefined => {
    if (draft !== undefined) return drafts.find(draft);
    const taught = guide.value?.lessons.find(({ id }) => id === lesson);
    if (taught) {
      const [name, story] = [phraseText(taught.title), phraseText(taught.story)];
      return { name, story, scripts: [scriptIn(taught.script)], fromCase: false };
    }
    if (script !== undefined)
      return { name: t(simulator.untitled), scripts: [scriptIn(script)], fromCase: true };
    if (reading.value === undefined) return undefined;
    const name = owner === undefined ? t(simulator.fromEntry) : t(simulator.fromOwner, { owner });
    return { name, scripts: [scriptIn(reading.value)], fromCase: true };
  });
  const awaited = $derived((entry ?? owner) !== undefined && !reading.problem);
  const fromCase = $derived(
    currentCase.summary !== undefined && (from === undefined ? subject?.fromCase === true : from === 'case'),
  );
</script>

<h1 class="unseen">{t(simulator.title)}</h1>
{#if guide.value && subject?.scripts}
  <ScriptBench guide={guide.value} {subject} scripts={subject.scripts} {fromCase} />
{:else if subject?.log !== undefined}
  <LogBench name={subject.name} log={subject.log} {fromCase} />
{:else if guide.value && !awaited}
  <Start lessons={guide.value.lessons} problem={reading.problem} />
{/if}

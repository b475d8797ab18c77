<script lang="ts">
  import { investigate } from '../../../../resources/texts/investigate.ts';
  import type { Result } from '../../../engine/api/protocol.ts';
  import { moveByKey } from '../../state/keys.ts';
  import { href } from '../../state/links.ts';
  import { query } from '../../state/query.svelte.ts';
  import { router } from '../../state/router.svelte.ts';
  import { phraseText, t } from '../../state/wording.ts';
  import { onceAnswered } from '../../ui/once-answered.svelte.ts';
  import SearchBox from '../../ui/SearchBox.svelte';
  import SeverityIcon from '../../ui/SeverityIcon.svelte';
  import { offers, term } from '../../state/terms.ts';
  import LinkCard from './LinkCard.svelte';
  import MailReadings from './MailReadings.svelte';
  import { keysIn, urlIn } from './pasted.ts';
  import { focusField } from '../../ui/focus.ts';

  const { all }: { all: Result<'symptoms'> } = $props();

  const words = $derived(router.params.words?.trim() ?? '');
  const matches = query('readMail', () => (words ? { text: words } : null));
  const typedKeys = $derived(offers('keyQuestions') ? keysIn(words) : []);
  const keys = query('suggest', () => (typedKeys[0] === words ? { text: words, kinds: ['key'] } : null));
  const judgement = query('findings', () => ({}));
  const findings = $derived(judgement.value?.findings ?? []);
  const concerns = (id: string) => findings.filter(({ symptoms }) => symptoms.some((each) => each.id === id));

  const groups = $derived.by(() => {
    const { finding } = router.params;
    const featured = words ? [] : all.filter(({ id }) => concerns(id).some(({ rule }) => rule === finding));
    const titles = [...new Set(all.map(({ group }) => phraseText(group)))];
    return [
      { title: t(investigate.fromFinding), symptoms: featured, wide: true },
      ...titles.map((title) => ({
        title,
        symptoms: all.filter(({ group }) => phraseText(group) === title),
        wide: false,
      })),
    ].filter(({ symptoms }) => symptoms.length > 0);
  });
  const keyNames = $derived.by(() => {
    const known = (keys.value ?? []).map(({ value }) => value.text).filter((key) => !/[{*]/.test(key));
    const same = known.filter((key) => key.toLowerCase() === words.toLowerCase());
    // A plain word that names a symptom is hardly a key.
    const likely = typedKeys.filter((key) => /_|.[A-Z]/.test(key) || matches.value?.length === 0);
    const named = same.length > 0 ? same : likely;
    // Enter takes the first link, which for a word such as “filter” must be its symptom.
    return named.length > 0 || matches.value?.length === 0 ? [...new Set([...named, ...known])] : [];
  });
  const hasNoMatch = $derived(matches.value?.length === 0 && keyNames.length === 0);
  const given = $derived.by(() => {
    const { user, site, url, owner } = router.params;
    const pasted = offers('people') ? urlIn(words) : undefined;
    // The person and table that a mail names hold for whichever symptom is picked.
    const read = matches.value?.[0]?.question;
    return {
      user: read?.user ?? user,
      owner,
      ...(pasted ? { url: pasted } : { site: read?.site ?? site, url }),
    };
  });
  let lists: HTMLElement;
  const toFirstLink = onceAnswered(
    () => ({ text: words, pending: matches.pending || keys.pending }),
    () => {
      // With no match, the first link is any symptom, which a second Enter must not pick.
      if (!hasNoMatch) lists.querySelector('a')?.focus();
    },
  );

  function walk(event: KeyboardEvent) {
    const links = [...lists.querySelectorAll('a')];
    const from = links.findIndex((link) => link === event.target);
    moveByKey(event, from, links.length, (to) => links[to]?.focus());
  }
</script>

<h2 class="ask">{t(investigate.whatHappened)}</h2>
<div {@attach focusField}>
  <SearchBox
    label={term('describeTrouble')}
    value={router.params.words ?? ''}
    onsearch={(text: string) => {
      router.amend({ words: text || null });
    }}
    onleave={toFirstLink}
    keepsLines
  />
</div>
{#if hasNoMatch}<p class="muted" role="status">
    {t(investigate.noSymptom)}
  </p>{/if}
<div class="groups" bind:this={lists}>
  {#if keyNames.length > 0}
    <LinkCard title={t(investigate.keys)} wide>
      {#each keyNames as key (key)}<li>
          <a class="code" href={href('investigate', { key, ...given })} onkeydown={walk}>{key}</a>
        </li>{/each}
    </LinkCard>
  {/if}
  {#if matches.value?.length}
    <MailReadings readings={matches.value.slice(0, 5)} {given} onkeydown={walk} />
  {/if}
  {#each groups as { title, symptoms, wide } (title)}
    <LinkCard {title} {wide}>
      {#each symptoms as symptom (symptom.id)}
        {const severity = $derived(concerns(symptom.id)[0]?.severity ?? 'info')}
        <li>
          <a href={href('investigate', { symptom: symptom.id, ...given })} onkeydown={walk}>
            {phraseText(symptom.title)}
            {#if severity !== 'info'}<span class="push inline" title={t(investigate.found)}>
                <SeverityIcon {severity} /><span class="unseen">{t(investigate.found)}</span>
              </span>{/if}
          </a>
        </li>
      {/each}
    </LinkCard>
  {/each}
</div>

<style>
  .groups {
    columns: 2;
    column-gap: 12px;
  }
</style>

<script lang="ts">
  import { common } from '../../../../resources/texts/common.ts';
  import { investigate } from '../../../../resources/texts/investigate.ts';
  import type { Result } from '../../../engine/api/protocol.ts';
  import { href, type Params } from '../../state/links.ts';
  import { phraseText, t } from '../../state/wording.ts';
  import LinkCard from './LinkCard.svelte';
  import { notKnown } from './question.ts';

  type Reading = Result<'readMail'>[number];

  interface Props {
    readings: Reading[];
    /** The person and place that were known before the mail. */
    given: Params;
    onkeydown: (event: KeyboardEvent) => void;
  }
  const { readings, given, onkeydown }: Props = $props();

  /** The wizard goes on to ask only for a person whom it needs, or between names that the mail leaves open. */
  function addressOf({ symptom, question, people, tables }: Reading): string {
    const { user = given.user, site, url, ...rest } = question;
    const place = (site ?? url) === undefined ? { site: given.site, url: given.url } : { site, url };
    const isPlaced = (place.site ?? place.url) !== undefined;
    return href('investigate', {
      ...{ ...given, ...rest, ...place },
      user: user ?? (symptom.person === 'optional' && people.length === 0 && isPlaced ? notKnown : undefined),
      ...(symptom.place && !isPlaced && tables.length === 0 && people.length === 1 && { site: notKnown }),
    });
  }

  const names = (all: Reading['people']) => all.map(({ text }) => text).join(' / ');

  const particularsOf = ({ question, people, tables, logged }: Reading) =>
    [
      { label: common.user, value: names(people) },
      { label: investigate.place, value: names(tables) },
      { label: common.key, value: question.key },
      { label: investigate.when, value: question.when?.slice(0, 16).replace('T', ' ') },
      { label: investigate.logged, value: logged && phraseText(logged) },
    ].filter(({ value }) => value);
</script>

<LinkCard title={t(investigate.bestMatches)} wide>
  {#each readings as reading (reading.symptom.id)}
    <li>
      <a href={addressOf(reading)} {onkeydown}>
        <strong>{phraseText(reading.symptom.title)}</strong>
        {#each particularsOf(reading) as { label, value } (label)}
          <span><span class="muted">{t(label)}</span> {value}</span>
        {/each}
      </a>
    </li>
  {/each}
</LinkCard>

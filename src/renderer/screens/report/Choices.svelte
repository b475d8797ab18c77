<script lang="ts">
  import { common } from '../../../../resources/texts/common.ts';
  import { rehearse } from '../../../../resources/texts/rehearse.ts';
  import { letterheadTexts } from '../../../../resources/texts/letterhead.ts';
  import { report, reportSections, sectionTitles } from '../../../../resources/texts/report.ts';
  import { t } from '../../state/wording.ts';
  import KeepNames from '../../ui/KeepNames.svelte';
  import LetterheadFields from '../../ui/LetterheadFields.svelte';
  import Segments from '../../ui/Segments.svelte';
  import { offers } from '../../state/terms.ts';
  import { choices } from './choices.svelte.ts';

  const needLog: string[] = ['incidents', 'reconciliation'];
  const offered = $derived(reportSections.filter((name) => offers('history') || !needLog.includes(name)));
</script>

<div class="group">
  <h2>{t(common.format)}</h2>
  <Segments
    label={t(common.format)}
    options={[
      ['html', 'HTML'],
      ['md', 'Markdown'],
      ['json', 'JSON'],
      ['csv', 'CSV'],
    ]}
    bind:value={choices.format}
  />
</div>
<div class="group">
  <h2>{t(report.language)}</h2>
  <Segments
    label={t(report.language)}
    options={[
      ['ja', '日本語'],
      ['en', 'English'],
    ]}
    bind:value={choices.language}
  />
</div>
<div class="group" role="group" aria-labelledby="report-cover">
  <h2 id="report-cover">{t(letterheadTexts.cover)}</h2>
  <LetterheadFields fields={['addressee', 'ticket', 'date', 'company', 'author']} />
</div>
<div class="group" role="group" aria-labelledby="report-sections">
  <h2 id="report-sections">{t(report.sections)}</h2>
  {#each offered as section (section)}
    <label class="inline">
      <input type="checkbox" value={section} bind:group={choices.sections} />{t(sectionTitles[section])}
    </label>
  {/each}
  {#if choices.rehearsed}
    <label class="inline">
      <input type="checkbox" bind:checked={choices.withRehearsal} />{t(rehearse.title)}
    </label>
  {/if}
</div>
<div class="group">
  <h2>{t(report.privacy)}</h2>
  <KeepNames bind:checked={choices.withNames} />
</div>

<style>
  .group {
    display: grid;
    justify-items: start;
  }
  h2 {
    margin-bottom: 3px;
  }
</style>

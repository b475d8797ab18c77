<script lang="ts">
  import Languages from '@lucide/svelte/icons/languages';
  import SunMoon from '@lucide/svelte/icons/sun-moon';
  import { shell } from '../../../resources/texts/shell.ts';
  import { languageChoice, theme, themes } from '../state/preferences.ts';
  import { t } from '../state/wording.ts';
</script>

<span class="button quiet" title={t(shell.language)}>
  <Languages />
  <select aria-label={t(shell.language)} bind:value={languageChoice.value}>
    <option value="system">{t(shell.systemLanguage)}</option>
    <option value="ja" lang="ja">日本語</option>
    <option value="en" lang="en">English</option>
  </select>
</span>
<span class="button quiet" title={t(shell.theme)}>
  <SunMoon />
  <select aria-label={t(shell.theme)} bind:value={theme.value}>
    {#each themes as name (name)}<option value={name}>{t(shell[name])}</option>{/each}
  </select>
</span>

<style>
  span {
    position: relative;
  }
  span:has(:focus-visible) {
    outline: 2px solid var(--accent);
  }
  /* The native menu opens from the icon. */
  select {
    position: absolute;
    inset: 0;
    width: 100%;
    background: var(--surface);
    color: var(--text);
    opacity: 0;
    cursor: pointer;
  }
</style>

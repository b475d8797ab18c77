<script lang="ts">
  import { activity } from '../../../../resources/texts/activity.ts';
  import { timeline } from '../../../../resources/texts/timeline.ts';
  import { href } from '../../state/links.ts';
  import { t } from '../../state/wording.ts';
  import { focusField } from '../../ui/focus.ts';
  import PersonChooser from './PersonChooser.svelte';
</script>

<div class="pane">
  <div class="stack ask">
    <h2 class="headline">{t(timeline.whose)}</h2>
    <p class="muted">{t(timeline.whoseHint)}</p>
    <p class="muted">{t(activity.needsLog)}</p>
    <div class="card" {@attach focusField}>
      <PersonChooser address={(id: number) => href('timeline', { user: id })} />
    </div>
  </div>
</div>

<style>
  .ask {
    max-width: 580px;
    margin: 0 auto;
    padding: 48px 24px 24px;
  }
  .card {
    margin-top: 10px;
    padding: 10px;
  }
</style>

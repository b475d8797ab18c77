<script lang="ts">
  import { logins } from '../../../../resources/texts/logins.ts';
  import { timeline } from '../../../../resources/texts/timeline.ts';
  import { href } from '../../state/links.ts';
  import { router } from '../../state/router.svelte.ts';
  import { t } from '../../state/wording.ts';
  import Segments from '../../ui/Segments.svelte';
  import Activity from './activity/Activity.svelte';
  import Logins from './logins/Logins.svelte';
  import PersonPicker from './PersonPicker.svelte';

  /** The views of the whole site. The address names one as `tab`. */
  const tabs = [
    { id: 'activity', title: timeline.activity, View: Activity },
    { id: 'logins', title: logins.title, View: Logins },
  ] as const;
  const tab = $derived(tabs.find(({ id }) => id === router.params.tab) ?? tabs[0]);

  function open(id: string) {
    router.go(href('timeline', { tab: id }));
  }
</script>

<div class="wrap toolbar">
  <Segments
    label={t(timeline.wholeSite)}
    options={tabs.map(({ id, title }): [string, string] => [id, t(title)])}
    bind:value={(): string => tab.id, open}
  />
  <PersonPicker user={undefined} address={(user: number) => href('timeline', { user })} />
</div>
<tab.View />

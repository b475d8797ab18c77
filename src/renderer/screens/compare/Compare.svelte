<script lang="ts">
  import { compare } from '../../../../resources/texts/compare.ts';
  import { t } from '../../state/wording.ts';
  import Captures from './Captures.svelte';
</script>

<h1 class="unseen">{t(compare.title)}</h1>
<Captures />

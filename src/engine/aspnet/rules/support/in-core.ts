import { defineMessages, type Message } from '../../../model/message.ts';
import { code } from '../../../model/tagged.ts';
import { startUpFiles } from '../../checklist/start-up-files.ts';
import type { CoreSite } from '../../site/core/facts.ts';
import { siteOf } from '../../site/site.ts';
import type { Stated } from '../../site/stated.ts';
import type { AspNetStudy } from '../../study.ts';
import type { Result, Spot } from './define-rule.ts';
import { isCoreOnly, placeText } from './in-site.ts';

const say = defineMessages('aspnet.core', {
  unread: {
    en: 'a person’s reading of {places}, which could not be followed',
    ja: '{places} の目視での確認（内容を解析できませんでした）',
  },
});

/** `reads` gives the settings that the rule rests on, so that one which was not understood is named. */
export function inCore(
  study: AspNetStudy,
  reads: (core: CoreSite) => Stated<unknown>[],
  find: (core: CoreSite) => Spot | false | null,
): Result {
  const { core } = siteOf(study.replica);
  if (core ? core.pipeline.value === 'unused' : !isCoreOnly(study)) return { spots: [], inapplicable: true };
  if (!core || (!core.isRead && core.unread.length === 0)) return { spots: [], needs: [startUpFiles()] };
  const unknown = reads(core).filter(({ value }) => value === null);
  const places = [...core.unread.map(code), ...(core.isRead ? unknown.map(placeText) : [])];
  const needs: Message[] = unknown.length > 0 ? [say.unread({ places })] : [];
  const spot = find(core);
  return { spots: spot ? [spot] : [], needs };
}

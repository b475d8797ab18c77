import { common } from '../../../../../resources/texts/common.ts';
import { defineMessages } from '../../../model/message.ts';
import { choice, optional, text } from '../../../model/script-fields.ts';
import { code, personal, type Labelled } from '../../../model/tagged.ts';
import { isStrings, parseJson, parseObject } from '../../catalog/values/json.ts';
import { clearDraft, siteDraftKeys } from '../pipeline/drafts.ts';
import { defineOperation } from '../script/operation.ts';
import { set } from '../set.ts';
import { client, label, siteId, userId } from './common-fields.ts';
import { itemsUrl, visit } from './visit.ts';

const own = defineMessages('op.editor', {
  open: { en: 'Open it afresh', ja: '開き直す' },
  change: { en: 'Make a change', ja: '変更する' },
  save: { en: 'Press Update', ja: '更新を押す' },
  name: { en: 'Name of the change', ja: '変更内容（任意の名前）' },
  address: { en: 'Address to add', ja: '追加するメールアドレス' },
  nothing: common.nothing,
});

const action = choice(label.action(), { open: own.open(), change: own.change(), save: own.save() });

const listed = (names: Labelled[]) => (names.length > 0 ? names : own.nothing());

export const siteSettingsOperation = defineOperation({
  op: 'edit-settings',
  group: 'people',
  title: { en: "Edit a table's settings", ja: 'テーブルの管理を操作する' },
  help: {
    en: 'Each change writes the whole draft, and Update saves that draft whole.',
    ja: '変更のたびに設定全体を下書きとして書き込み、更新でその下書きを丸ごと保存します。',
  },
  fields: { siteId, action, change: optional(text(own.name(), 'column A'), 'a change'), ...client },
  texts: {
    opened: {
      en: 'The editor opens, and its drafts are cleared.',
      ja: '管理画面が開き、下書きが消去されます。',
    },
    lingers: {
      en: 'The editor opens, but the old draft stays in Redis.',
      ja: '管理画面が開きますが、古い下書きが Redis に残ります。',
    },
    changed: { en: 'The draft now holds: {changes}.', ja: '下書きの内容: {changes}' },
    saved: { en: 'Saved. The settings now hold: {changes}.', ja: '更新しました。設定の内容: {changes}' },
    reverted: {
      en: 'Saved, which undoes {lost}. The settings now hold: {changes}.',
      ja: '更新により {lost} が元に戻りました。設定の内容: {changes}',
    },
  },
  run: (world, step, say) =>
    visit(
      world,
      step,
      itemsUrl(step.siteId, 'edit'),
      step.action === 'open' ? 'page' : 'background',
      ({ context, siteId: id }) => {
        const { store } = world;
        if (step.action === 'open') {
          for (const key of siteDraftKeys) clearDraft(store, context, key);
          return { outcome: store.trace.tone === 'trouble' ? say.lingers() : say.opened() };
        }
        const site = world.site(id);
        const draft = context.data.get('SiteSettings')?.value;
        // A draft from the case holds none of this script's changes, and an unparsable one is blank settings.
        const drafted = draft !== undefined && store.labels.isOpen(draft) ? parseObject(draft)?.Changes : [];
        const held = draft === undefined ? site.changes : isStrings(drafted) ? drafted : [];
        const changes = step.action === 'change' ? [...held, step.change] : held;
        const result = { changes: code(changes.join(', ')) };
        if (step.action === 'change') {
          set(store, context, 'SiteSettings', store.labels.open(JSON.stringify({ Changes: changes })), {
            page: true,
          });
          return { outcome: say.changed({ changes: changes.map(code) }), result };
        }
        const lost = site.changes.filter((change) => !changes.includes(change)).map(code);
        site.changes = changes;
        const outcome = (lost.length > 0 ? say.reverted : say.saved)({
          lost,
          changes: listed(changes.map(code)),
        });
        return { outcome, result, trouble: lost.length > 0 };
      },
    ),
});

export const userEditorOperation = defineOperation({
  op: 'edit-user',
  group: 'people',
  title: { en: "Edit a user's mail addresses", ja: 'ユーザのメールアドレスを編集する' },
  help: {
    en: 'Update replaces all the addresses with the draft. With no draft, it erases them.',
    ja: '更新すると、すべてのメールアドレスが下書きの内容に置き換わります。下書きがない場合はすべて消えます。',
  },
  fields: {
    userId,
    action,
    address: optional(text(own.address(), 'new@example.com'), 'new@example.com'),
    ...client,
  },
  texts: {
    drafted: { en: 'The draft holds: {addresses}.', ja: '下書きの内容: {addresses}' },
    saved: {
      en: 'Saved. The addresses are now: {addresses}.',
      ja: '更新しました。メールアドレス: {addresses}',
    },
    erased: {
      en: 'The draft is gone, so Update erases every address.',
      ja: '下書きがないため、更新によりメールアドレスがすべて消えます。',
    },
  },
  run: (world, step, say) =>
    visit(
      world,
      step,
      `/users/${String(step.userId)}/edit`,
      step.action === 'open' ? 'page' : 'background',
      ({ context }) => {
        const { store } = world;
        const user = world.user(step.userId);
        const draft = context.data.get('MailAddresses')?.value;
        const parsed = parseJson(draft ?? '');
        const held = isStrings(parsed) ? parsed : [];
        const addresses = {
          open: user.addresses,
          change: [...held, store.labels.open(step.address)],
          save: held,
        }[step.action];
        const named = listed(
          addresses.map((address) =>
            store.labels.isOpen(address) ? code(address) : personal('mail', address),
          ),
        );
        const result = { addresses: addresses.length };
        if (step.action !== 'save') {
          if (step.action === 'open') clearDraft(store, context, 'MailAddresses');
          set(store, context, 'MailAddresses', JSON.stringify(addresses), { page: true });
          return { outcome: say.drafted({ addresses: named }), result };
        }
        user.addresses = addresses;
        return {
          outcome: draft === undefined ? say.erased() : say.saved({ addresses: named }),
          result,
          trouble: draft === undefined,
        };
      },
    ),
});

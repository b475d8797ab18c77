import { createHash } from 'node:crypto';
import { defineMessages } from '../../../model/message.ts';
import { beginRequest } from '../pipeline/request.ts';
import { remove } from '../remove.ts';
import { choice, flag, optional, text } from '../../../model/script-fields.ts';
import { defineOperation } from '../script/operation.ts';
import { set } from '../set.ts';
import { client, label, siteId, userId } from './common-fields.ts';
import { itemsUrl, visit } from './visit.ts';

const own = defineMessages('op.file', {
  attach: { en: 'Attach it', ja: '添付する' },
  open: { en: 'Open it before saving', ja: '保存前に開く' },
  discard: { en: 'Delete it before saving', ja: '保存前に削除する' },
  chunk: { en: 'Chunk', ja: 'チャンク' },
  first: { en: 'First', ja: '最初' },
  middle: { en: 'Middle', ja: '途中' },
  last: { en: 'Last', ja: '最後' },
  dropsCookies: { en: 'The client keeps no cookies', ja: 'クライアントが Cookie を保持しない' },
});

const file = optional(text(label.file(), 'quote.pdf'), 'quote.pdf');
const sha512 = (content: string) => createHash('sha512').update(content).digest('hex');
/** The same file always gets the same GUID, so that later steps can name it. */
const guidOf = (name: string) => sha512(name).slice(0, 32).toUpperCase();

export const attachmentOperation = defineOperation({
  op: 'attachment',
  group: 'people',
  title: { en: 'Handle an unsaved attachment', ja: '保存前の添付ファイルを操作する' },
  help: {
    en: 'A TempFile_ key permits the download until the record is saved.',
    ja: 'レコードを保存するまでは、TempFile_ のキーがダウンロードの許可になります。',
  },
  fields: {
    action: choice(label.action(), { attach: own.attach(), open: own.open(), discard: own.discard() }),
    siteId,
    file,
    ...client,
  },
  texts: {
    attached: { en: 'The file is attached.', ja: 'ファイルを添付しました。' },
    opened: { en: 'The file opens.', ja: 'ファイルが開きます。' },
    notFound: {
      en: '404: its key is not among the loaded values.',
      ja: '404: 読み込んだ値の中にキーがなく、「指定された情報は見つかりませんでした。」になります。',
    },
    discarded: { en: 'The file is deleted.', ja: 'ファイルを削除しました。' },
  },
  run(world, step, say) {
    const { store } = world;
    const key = store.labels.open(`TempFile_${guidOf(step.file)}`);
    const url =
      step.action === 'open'
        ? `/binaries/${guidOf(step.file)}/downloadtemp`
        : itemsUrl(step.siteId, 'binaries/upload');
    return visit(world, step, url, 'background', ({ context }) => {
      // Earlier releases kept no key, and let anyone download.
      const guarded = store.study.releaseHas('tempFiles');
      if (step.action === 'open') {
        return !guarded || context.data.has(key)
          ? { outcome: say.opened() }
          : { outcome: say.notFound(), result: { status: 404 }, trouble: true };
      }
      if (guarded && step.action === 'attach') set(store, context, key, '');
      else if (guarded) remove(store, context, key);
      return { outcome: step.action === 'attach' ? say.attached() : say.discarded() };
    });
  },
});

export const chunkOperation = defineOperation({
  op: 'upload-chunk',
  group: 'people',
  title: { en: 'Upload a chunk by API', ja: 'API で分割アップロードする' },
  help: {
    en: 'Later chunks find the temporary file through the session.',
    ja: '2 つ目以降のチャンクは、セッションの値から一時ファイルを特定します。',
  },
  fields: {
    chunk: choice(own.chunk(), { first: own.first(), middle: own.middle(), last: own.last() }),
    userId,
    file,
    dropsCookies: flag(own.dropsCookies()),
    ...client,
  },
  texts: {
    stored: { en: 'The chunk is stored.', ja: 'チャンクを保存しました。' },
    complete: { en: 'The upload is complete.', ja: 'アップロードが完了しました。' },
    lost: {
      en: 'It fails: this session does not know the temporary file.',
      ja: 'このセッションには一時ファイルの情報がないため、失敗します。',
    },
  },
  run(world, step, say) {
    const { store } = world;
    if (step.dropsCookies) world.browser(step.browser).session = null;
    const { context } = beginRequest(world, step, '/api/binaries/upload', step.userId);
    const key = store.labels.open(sha512(`BinariesApiTempGuid_${step.file}_0_`));
    const lost = step.chunk !== 'first' && !context.data.get(key);
    if (lost || step.chunk === 'last') remove(store, context, key);
    else set(store, context, key, store.labels.open(guidOf(step.file)));
    return {
      outcome: lost ? say.lost() : step.chunk === 'last' ? say.complete() : say.stored(),
      result: { accepted: !lost },
      trouble: lost,
    };
  },
});

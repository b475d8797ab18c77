import { defineMessages } from '../../../model/message.ts';
import type { KeyKindId } from '../../catalog/key-kind.ts';
import { chunkKey } from '../../history/acts/values.ts';
import type { Read, Write } from '../../history/records.ts';
import type { Inquiry } from '../inquiry.ts';
import { trace } from '../trace.ts';
import { retold, type Trail } from '../trail.ts';

// Values that one request leaves for the next, and that are of no use afterwards.

const say = defineMessages('noun.handover', {
  permit: { en: 'permit to open an unsaved attachment', ja: '保存前の添付ファイルの参照許可' },
  marker: { en: 'progress of a chunked upload', ja: '分割アップロードの途中経過' },
  challenge: { en: 'passkey challenge', ja: 'パスキーのチャレンジ' },
  saveFirst: {
    en: 'Please save the record first; the attachment opens after that.',
    ja: '先にレコードを保存してください。保存後は添付ファイルを開けます。',
  },
  password: { en: 'Please log in with a password for now.', ja: '当面はパスワードでログインしてください。' },
});

export function attachmentMissing(inquiry: Inquiry): Trail {
  // A download's URL names no site, so the place is that of its upload.
  const here = ({ visit }: Write) =>
    inquiry.siteId === null ||
    inquiry.pageUnsure ||
    inquiry.study.directory.siteIdOf(visit.route.id) === inquiry.siteId;
  const uploads = inquiry.writes('temp-file', here);
  const uploaded = new Set(uploads.map(({ life }) => life.key));
  const downloads = inquiry.reads('temp-file');
  const failed = ({ got }: Read) => !got;
  const asked =
    inquiry.pick(
      downloads.filter(({ key }) => uploaded.has(key)),
      failed,
    ) ??
    inquiry.pick(downloads, failed) ??
    inquiry.pick(uploads)?.life;
  const key = inquiry.key ?? asked?.key;
  const siteId = inquiry.siteId ?? 1;
  const trail = trace(inquiry, {
    noun: say.permit(),
    automatic: true,
    kind: 'temp-file',
    key: key ?? 'TempFile_',
    anyKey: key === undefined,
    oneShot: true,
    story: {
      write: [{ op: 'attachment', action: 'attach', siteId }],
      look: [{ op: 'attachment', action: 'open', siteId }],
    },
  });
  return trail.fate.outcome === 'split' ? retold(trail, { user: say.saveFirst() }) : trail;
}

export function uploadFails(inquiry: Inquiry): Trail {
  const userId = inquiry.userId ?? 1;
  return trace(inquiry, {
    noun: say.marker(),
    automatic: true,
    kind: 'chunked-upload',
    key: chunkKey,
    anyKey: true,
    oneShot: true,
    story: {
      write: [{ op: 'upload-chunk', chunk: 'first', userId }],
      look: [{ op: 'upload-chunk', chunk: 'last', userId }],
    },
  });
}

export function passkeyFails(inquiry: Inquiry): Trail {
  const kinds: KeyKindId[] = ['passkey-login', 'passkey-registration'];
  const begun = kinds.flatMap((kind) => inquiry.writes(kind)).sort((a, b) => a.visit.time - b.visit.time);
  const login = /assertion/.test(
    inquiry.key ?? inquiry.pick(begun)?.life.key ?? inquiry.stored(kinds).at(-1)?.key ?? '',
  );
  const trail = trace(inquiry, {
    noun: say.challenge(),
    automatic: true,
    kind: login ? 'passkey-login' : 'passkey-registration',
    key: `Passkeys_fido2.${login ? 'assertion' : 'attestation'}Options`,
    oneShot: true,
    story: {
      write: [{ op: 'passkey', action: 'begin', login }],
      look: [{ op: 'passkey', action: 'answer', login }],
    },
  });
  return trail.fate.outcome === 'split' ? retold(trail, { user: say.password() }) : trail;
}

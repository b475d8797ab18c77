import { defineMessages } from '../../../model/message.ts';
import { keyKindOf } from '../../catalog/index.ts';
import { isAction, type Visit } from '../../history/visit.ts';
import { lost } from '../causes/losses.ts';
import type { Inquiry } from '../inquiry.ts';
import { last } from '../subject.ts';
import { trace } from '../trace.ts';
import type { Trail } from '../trail.ts';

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

const namesFile = (visit: Visit) =>
  !visit.failed && visit.key !== null && keyKindOf(visit.key).id === 'temp-file';

export function attachmentMissing(inquiry: Inquiry): Trail {
  const isUpload = (visit: Visit) => namesFile(visit) && visit.route.action === 'upload';
  const isDownload = (visit: Visit) => namesFile(visit) && !isUpload(visit);
  // A download's URL names no site, so the place is that of its upload.
  const here = (visit: Visit) =>
    inquiry.siteId === null ||
    inquiry.pageUnsure ||
    inquiry.study.directory.siteIdOf(visit.route.id) === inquiry.siteId;
  const uploaded = new Set(
    inquiry.visits.filter((visit) => isUpload(visit) && here(visit)).map(({ key }) => key),
  );
  const asked =
    inquiry.request((visit) => isDownload(visit) && uploaded.has(visit.key)) ??
    inquiry.request(isDownload) ??
    inquiry.request((visit) => uploaded.has(visit.key));
  const key = inquiry.key ?? asked?.key ?? undefined;
  const siteId = inquiry.siteId ?? 1;
  const trail = trace(inquiry, {
    noun: say.permit(),
    automatic: true,
    kinds: ['temp-file'],
    key: key ?? 'TempFile_',
    anyKey: key === undefined,
    oneShot: true,
    reads: (visit) => isDownload(visit) && visit.key === key,
    lastWrite: last((visit) => isUpload(visit) && visit.key === key),
    ending: () => (visit) => (isAction(visit, 'binaries', 'deletetemp') ? lost.deleted : undefined),
    story: {
      write: [{ op: 'attachment', action: 'attach', siteId }],
      look: [{ op: 'attachment', action: 'open', siteId }],
    },
  });
  return trail.fate.outcome === 'split'
    ? { ...trail, fate: { ...trail.fate, user: say.saveFirst() } }
    : trail;
}

export function uploadFails(inquiry: Inquiry): Trail {
  const isChunk = (visit: Visit) => visit.route.api && isAction(visit, 'binaries', 'upload');
  const userId = inquiry.userId ?? 1;
  return trace(inquiry, {
    noun: say.marker(),
    automatic: true,
    kinds: ['chunked-upload'],
    key: inquiry.key ?? '0',
    anyKey: inquiry.key === undefined,
    oneShot: true,
    reads: isChunk,
    lastWrite: last(isChunk),
    story: {
      write: [{ op: 'upload-chunk', chunk: 'first', userId }],
      look: [{ op: 'upload-chunk', chunk: 'last', userId }],
    },
  });
}

export function passkeyFails(inquiry: Inquiry): Trail {
  const isStep = (visit: Visit) =>
    !visit.failed && visit.route.controller === 'passkeys' && /credential|assertion/.test(visit.route.action);
  const begins = (visit: Visit) => isStep(visit) && visit.route.action.endsWith('options');
  const latest = inquiry.request(isStep)?.route.action;
  const storedKey = inquiry.stored(['passkey-login', 'passkey-registration']).at(-1)?.key;
  const login = /assertion/.test(inquiry.key ?? latest ?? storedKey ?? '');
  const ofThisKind = (visit: Visit) => visit.route.action.includes('assertion') === login;
  const trail = trace(inquiry, {
    noun: say.challenge(),
    automatic: true,
    kinds: [login ? 'passkey-login' : 'passkey-registration'],
    key: `Passkeys_fido2.${login ? 'assertion' : 'attestation'}Options`,
    oneShot: true,
    reads: (visit) => isStep(visit) && !begins(visit) && ofThisKind(visit),
    lastWrite: last((visit) => begins(visit) && ofThisKind(visit)),
    story: {
      write: [{ op: 'passkey', action: 'begin', login }],
      look: [{ op: 'passkey', action: 'answer', login }],
    },
  });
  return trail.fate.outcome === 'split' ? { ...trail, fate: { ...trail.fate, user: say.password() } } : trail;
}

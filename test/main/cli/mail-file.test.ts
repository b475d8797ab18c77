import { expect, it } from 'vitest';
import { partsOf } from '../../../src/engine/model/mail-body.ts';
import { mailIn } from '../../../src/main/cli/mail-file.ts';
import { fileOf } from '../../support/dumps.ts';

const complaint = '絞り込みが消えます';
const inJis = '\x1b$B9J$j9~$_$,>C$($^$9\x1b(B';
const base64 = (text) => Buffer.from(text).toString('base64');

const eml = (...lines) =>
  fileOf(
    'mail.eml',
    [
      `From: =?UTF-8?B?${base64('小川 真')}?= <m.ogawa@example.jp>`,
      'Date: Tue, 1 Dec 2026 10:00:00 +0900',
      `Subject: =?UTF-8?B?${base64('顧客台帳')}?=`,
      'MIME-Version: 1.0',
      ...lines,
    ].join('\r\n'),
  );

it.each([
  ['ISO-2022-JP', ['Content-Type: text/plain; charset=ISO-2022-JP', '', inJis]],
  [
    'HTML alone',
    ['Content-Type: text/html; charset=utf-8', '', `<style>p{}</style><p>${complaint}&nbsp;</p>`],
  ],
  [
    'Base64 with an attachment',
    [
      ...['Content-Type: multipart/mixed; boundary=x', '', '--x', 'Content-Type: text/plain; charset=utf-8'],
      ...['Content-Transfer-Encoding: base64', '', base64(complaint), '--x', 'Content-Type: image/png'],
      ...['Content-Transfer-Encoding: base64', '', base64('x'.repeat(2_000_000)), '--x--'],
    ],
  ],
])('reads a saved mail in %s', async (_, lines) => {
  const { body, sender } = partsOf(await mailIn(eml(...lines)));
  expect(body.trim().split(/\s+/)).toEqual(['顧客台帳', complaint]);
  expect(sender).toBe('From: 小川 真 <m.ogawa@example.jp>\nDate: Tue, 1 Dec 2026 10:00:00 +0900\n');
});

it('leaves a pasted mail with its headers as it is', async () => {
  const text = `From: 小川\nSubject: 件名\n${complaint}`;
  expect(await mailIn(fileOf('mail.txt', text))).toBe(text);
});

it('refuses the format of Outlook', async () => {
  const file = fileOf('mail.msg', Buffer.from('d0cf11e0a1b11ae1', 'hex'));
  await expect(mailIn(file)).rejects.toMatchObject({ problem: { code: 'unreadable-mail' } });
});

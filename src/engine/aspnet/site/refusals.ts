import { defineRefusal } from '../../model/refusal.ts';

export const malformedXml = defineRefusal('malformed-xml', {
  cause: { en: 'The file is not well-formed XML.', ja: 'XML の構文が正しくありません。' },
  wayOut: {
    en: 'Check the tags and quotes near that line, and that & is written &amp;, or get the file from the server again.',
    ja: 'その行の付近のタグや引用符、& を &amp; と書いているかを確認するか、サーバからファイルを取得し直してください。',
  },
});

/** No complaint is longer; what follows is a log or an earlier thread. */
const longestMail = 8000;

const header = /^(?:from|to|cc|date|sent|差出人|宛先|送信日時|日時) ?:/i;
const rule = /^[-=_*~+#─━ー・■□◆◇/ ]{2,}$/;
const addressee = /^[^。、]{0,40}(?:様|さま|御中|各位|殿)$|^(?:dear|hi|hello)\b[^.?!]{0,30}$/i;
const contact =
  /^(?:tel|fax|e-?mail|mail|mobile|phone|url|web|携帯|電話|内線|メール)\S{0,4} ?[:.]|^〒|から送信$|^sent from /i;
const company = /株式会社|有限会社|合同会社|\(株\)|\b(?:inc|ltd|llc)\b/i;
const closing = /^(?:(?:best|kind|warm) )?(?:regards|wishes|thanks|thank you|sincerely|cheers),?$/i;
const prose = /[。?!]|です|ます|ません|[a-z]\.$|\w+(?: \w+){5}/;

const courtesies = new RegExp(
  [
    '(?:いつも|平素より)?(?:大変)?お世話に(?:なって|なり)[^。、]{0,8}',
    'お疲れ(?:様|さま)です',
    'お手数ですが|恐れ入りますが|恐縮ですが|(?:ご確認|ご対応)?を?お願い(?:いた|致)?します',
    '[^。]{0,40}と申します',
    'お知らせ(?:ください|下さい|いただ|いたし|致し|します)[^。]{0,12}',
    '(?:何|なに)か[^。]{0,16}(?:ございましたら|ありましたら|あれば|あります)[^。]{0,24}',
    '(?:ご教示|ご教授|お教え)[^。]{0,16}',
    '(?:ご?返信|ご?連絡|ご?回答|お?返事|ご?報告)が(?:大変)?遅[^。]{0,24}',
    'お忙しい(?:ところ|中)[^。、]{0,12}',
    '申し訳(?:ございません|ありません)|すみません|皆(?:様|さま)',
    '(?:ご確認|ご対応|ご教示)?(?:のほど)?[、を]?(?:何卒|どうぞ)?(?:よろしく|宜しく)お願い[^。]{0,8}',
    '[^。、]{0,20}を添付(?:いた|致)?します',
    '(?:この|本)メール[^。]*(?:心当たり|機密|誤って|送信専用)[^。]*',
    '(?:sorry|apologies) for[^.,]{0,30}',
    'thanks? (?:you )?(?:again|in advance)',
    'this (?:e-?mail|message)[^.]*(?:confidential|in error)[^.]*',
  ].join('|'),
  'gi',
);

export interface MailParts {
  /** What the sender wrote, in one width. */
  body: string;
  /** The earlier or forwarded mail, marked with `>`. */
  quoted: string;
  /** Headers, the signature and other lines that say who sent it, and when. */
  sender: string;
}

export function partsOf(mail: string): MailParts {
  const parts: MailParts = { body: '', quoted: '', sender: '' };
  let isSigning = false;
  for (const raw of mail
    .slice(0, longestMail)
    .normalize('NFKC')
    .split(/\r\n?|\n/)) {
    const line = raw.trim();
    if (addressee.test(line) && !/仕様$|同様$|模様$/.test(line) && !prose.test(line)) continue;
    // A rule may also set off a pasted error, which ends no mail.
    if (closing.test(line) || /(?:よろしく|宜しく)お願い|^以上[、。]?$/.test(line))
      isSigning = parts.body.trim() !== '';
    const isSignature =
      (isSigning && !/error|exception|エラー|https?:.*\/items\//i.test(line)) || company.test(line);
    if (line.startsWith('>')) parts.quoted += `${line.replace(/^[> ]+/, '')}\n`;
    else if (rule.test(line)) parts.body += '\n';
    else if (
      header.test(line) ||
      (contact.test(line) && !line.includes('/items/')) ||
      (isSignature && !prose.test(line))
    )
      parts.sender += `${line}\n`;
    else parts.body += `${line}\n`;
  }
  return parts;
}

/** Mail programs break lines in mid-sentence, so only an empty line or a stop ends one. */
export const sentencesOf = (text: string): string[] =>
  text
    .replace(/[\w.+-]{1,64}@[\w.-]+|https?:\/\/[^\s/]+/g, ' ')
    .replace(/(?<=[^\n -~])\n(?=[^\n -~・])/g, '')
    .replace(courtesies, ' ')
    .split(/[。?!](?![」』])|\.(?=\s)|\n\n/)
    .filter((sentence) => sentence.trim() !== '');

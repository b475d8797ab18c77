/** Each usual character, then the forms of it that registered names have and mails rarely keep. */
const variants =
  '高髙 崎﨑嵜 辺邊邉 斉斎齋齊 沢澤 浜濱濵 島嶋嶌 吉𠮷 広廣 国國 桜櫻 徳德 恵惠 真眞 竜龍 滝瀧 富冨 柳栁 瀬瀨 黒黑 関關 ケヶヵ';

const usualForms = new Map(
  variants.split(' ').flatMap((forms) => Array.from(forms, (form) => [form, forms.charAt(0)] as const)),
);

export const inUsualForms = (text: string): string =>
  text.replace(/\p{Variation_Selector}/gu, '').replace(/\P{ASCII}/gu, (form) => usualForms.get(form) ?? form);

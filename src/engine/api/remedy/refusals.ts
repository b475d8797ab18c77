import { common } from '../../../../resources/texts/common.ts';
import { defineRefusal } from '../../model/refusal.ts';

export const noScript = defineRefusal('no-script', {
  cause: {
    en: '{rule} is not a rule whose finding a script can cure.',
    ja: '{rule} は、スクリプトで解消できる検出事項のルールではありません。',
  },
  wayOut: { en: 'These rules have a script: {rules}.', ja: 'スクリプトがあるのは次のルールです: {rules}' },
});

export const noFinding = defineRefusal('no-finding', {
  cause: {
    en: 'This case has no {rule} finding that a script cures.',
    ja: 'このケースには、スクリプトで解消できる {rule} の検出事項がありません。',
  },
  wayOut: {
    en: '{count, plural, =0 {See what `check` finds.} other {Its findings with a script are: {rules}.}}',
    ja: '{count, plural, =0 {`check` で検出事項を確認してください。} other {スクリプトがある検出事項は次のとおりです: {rules}}}',
  },
});

export const scriptExists = defineRefusal('script-exists', {
  cause: {
    en: 'A file or folder of this name exists, and a script is never written over anything.',
    ja: '同じ名前のファイルまたはフォルダがあります。スクリプトの保存では上書きしません。',
  },
  wayOut: common.anotherName,
});

export const scriptTooLong = defineRefusal('script-too-long', {
  cause: {
    en: 'The script for {count, number} entries is longer than {limit}, which is too much to show.',
    ja: '保存値 {count, number} 件のスクリプトは {limit} を超えるため、表示できません。',
  },
  wayOut: {
    en: 'Write it to a file: session-loupe remedy INPUT --rule {rule} --out FILE',
    ja: '次のコマンドでファイルに出力してください: session-loupe remedy 入力 --rule {rule} --out ファイル',
  },
});

import { defineMessages, just, sentences, type Message } from '../../model/message.ts';
import type { Step } from '../../model/simulation.ts';
import { code, plain, secret, type Labelled } from '../../model/tagged.ts';
import { rolesOf } from '../../read/index.ts';
import { redisNames } from '../catalog/index.ts';
import type { Labels } from '../simulator/labels.ts';
import type { PleasanterStudy } from '../study.ts';
import { isSessionHash, itemOf, type Happening, type LoggedStep } from './journal.ts';
import { isLoss, isNotable, toneOf } from './tone.ts';

const say = defineMessages('log', {
  expired: {
    en: 'Hash {hash} expired at {at}, with all its fields.',
    ja: 'ハッシュ {hash} が {at} に期限切れになり、すべてのフィールドが消えました。',
  },
  manyExpired: {
    en: '{count, number} hashes expired, with all their fields.',
    ja: 'ハッシュ {count, number} 件が期限切れになり、すべてのフィールドが消えました。',
  },
  expiredForGood: {
    en: 'Hash {hash} expired at {at}. The database would have kept its values.',
    ja: 'ハッシュ {hash} が {at} に期限切れになりました。データベースであれば残る値です。',
  },
  consumed: {
    en: 'A request consumed the ReadOnce message in {hash}. No later request will see it.',
    ja: '{hash} の ReadOnce のメッセージがリクエストで消費されました。以降のリクエストでは読み込まれません。',
  },
  unrestorable: {
    en: 'Field {field} was written to {hash}, but no page can restore it: Get cuts its name at each “_”.',
    ja: '{hash} にフィールド {field} を書き込みましたが、読み込み時に名前が「_」で区切られるため、どのページでも復元できません。',
  },
  written: {
    en: 'Field {field} was written to {hash}.',
    ja: '{hash} にフィールド {field} を書き込みました。',
  },
  removed: {
    en: 'Field {field} was removed from {hash}.',
    ja: '{hash} からフィールド {field} を削除しました。',
  },
  deleted: { en: 'Hash {hash} was deleted.', ja: 'ハッシュ {hash} を削除しました。' },
  renewed: { en: 'The expiry of {hash} was set anew.', ja: '{hash} の有効期限を設定し直しました。' },
  unchanged: { en: 'Nothing changed.', ja: '変更はありません。' },
  foreign: {
    en: "It does not concern Pleasanter's sessions.",
    ja: 'プリザンターのセッションには影響しません。',
  },
  cut: {
    en: 'The log ends inside the next command or transaction, which was left out.',
    ja: 'ログは次のコマンドまたはトランザクションの途中で終わっているため、その部分は含めていません。',
  },
  more: { en: 'And {count, number} more.', ja: 'ほかに {count, number} 件あります。' },
});

const limits = { sentences: 20, args: 20, text: 120 };

const clipped = (value: Labelled): Labelled =>
  value.text.length > limits.text ? { ...value, text: `${value.text.slice(0, limits.text)}…` } : value;

/** Puts a log's steps into words. Nothing in a log is the user's own typing, so all of it is tagged. */
export class Wording {
  readonly #study: PleasanterStudy;
  readonly #labels: Labels;

  constructor(study: PleasanterStudy, labels: Labels) {
    [this.#study, this.#labels] = [study, labels];
  }

  name({ name }: LoggedStep): string {
    return /^[A-Z][A-Z._]{1,23}$/.test(name) ? name : '?';
  }

  args({ name, args, own }: LoggedStep): Labelled[] {
    const roles = own ? rolesOf(name, args.length) : undefined;
    const [hash = ''] = args;
    return args.slice(0, limits.args).map((arg, at) => {
      const role = roles?.[at];
      if (role === 'key' && isSessionHash(arg)) return this.#names(arg).hash;
      if (role === 'field') return this.#names(hash, arg).field;
      if (role === 'value') return clipped(this.#labels.value(itemOf(hash, args[at - 1] ?? '', arg)));
      return role === 'number' && /^-?\d{1,18}$/.test(arg) ? code(arg) : clipped(secret(arg, { code: true }));
    });
  }

  sentence(happening: Happening): Message {
    const names = this.#names(happening.hash, 'field' in happening ? happening.field : '');
    if (happening.what !== 'expired') return say[happening.what](names);
    const at = this.#study.clock.stamp(happening.at);
    return (isLoss(happening) ? say.expiredForGood : say.expired)({ hash: names.hash, at });
  }

  step(index: number, logged: LoggedStep, endsCut: boolean): Step {
    const { time, happenings, own } = logged;
    const notable = happenings.filter(isNotable);
    const all = notable.length > 0 ? notable : happenings;
    // After a night or a weekend, many sessions have run out at once.
    const routine = new Set(all.filter((happening) => happening.what === 'expired' && !isLoss(happening)));
    const told = routine.size > 1 ? all.filter((happening) => !routine.has(happening)) : all;
    const said = told.slice(0, limits.sentences).map((happening) => this.sentence(happening));
    if (all.length === 0) said.push(own ? say.unchanged() : say.foreign());
    if (told.length > limits.sentences) said.push(say.more({ count: told.length - limits.sentences }));
    if (told !== all) said.push(say.manyExpired({ count: routine.size }));
    if (endsCut) said.push(say.cut());
    const command = plain(this.name(logged));
    const result: Step['result'] = { command };
    for (const { what } of notable) result[what] = Number(result[what] ?? 0) + 1;
    return {
      index,
      time: time === null ? null : this.#study.clock.stamp(time),
      title: just(command),
      detail: just(this.args(logged)),
      outcome: said.reduce((first, second) => sentences(first, second)),
      tone: toneOf(happenings),
      result,
    };
  }

  #names(hash: string, field = ''): { hash: Labelled; field: Labelled } {
    return redisNames(itemOf(hash, field), this.#labels);
  }
}

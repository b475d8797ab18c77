import type { Symptom } from '../model/catalog.ts';
import { defineMessages } from '../model/message.ts';
import { plain } from '../model/tagged.ts';

const titles = defineMessages('aspnet.symptom', {
  'requests-slow': { en: 'Requests are slow or hang', ja: 'リクエストが遅い、応答が返らない' },
  'session-lost': { en: 'The session is lost', ja: 'セッションが切れる' },
  'changes-lost': { en: 'Changes to the session are lost', ja: 'セッションへの変更が保存されない' },
  'id-changes': { en: 'The id changes on each request', ja: 'リクエストのたびにセッション ID が変わる' },
  'database-grows': { en: 'The database keeps growing', ja: 'データベースが肥大化し続ける' },
  'wrong-session': { en: "A user sees someone else's session", ja: '他のユーザのセッションが見える' },
});

export type SymptomId = keyof typeof titles;

export const symptomIds = Object.keys(titles) as SymptomId[];

export const symptom = (id: SymptomId): Symptom => ({ id: plain(id), title: titles[id]() });

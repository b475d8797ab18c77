import { isRedacted } from '../case/share/redacted.ts';
import { isParameters, type SourceRecord } from '../case/source.ts';
import { defineMessage } from '../model/message.ts';
import { defineRefusal, Refusal } from '../model/refusal.ts';
import { plain } from '../model/tagged.ts';
import { isImported } from './case-file.ts';
import type { OpenCase } from './open-case.ts';
import type { OpenRequest } from './open-request.ts';

const cannotAdd = defineRefusal('cannot-add', {
  cause: {
    en: 'The open case is redacted, or was read from a server or from standard input, so it cannot be made again with more files.',
    ja: '開いているケースは共有用ケースか、サーバまたは標準入力から読み込んで保存したものであるため、ファイルを追加できません。',
  },
  wayOut: {
    en: 'Open the original data together with the new files, as another case.',
    ja: '元のデータと追加するファイルを、別のケースとしてまとめて開いてください。',
  },
});

const originalsNeeded = defineRefusal('originals-needed', {
  cause: {
    en: 'A saved case does not know where its files are, and adding to it needs them again: {names}.',
    ja: '保存済みのケースは元のファイルの場所を記録していないため、追加には元のファイル（{names}）も必要です。',
  },
  wayOut: {
    en: 'Use Add once more, and choose them together with the new files, or a folder that holds them all. The notebook and corrections are kept.',
    ja: 'もう一度「追加」から、元のファイルと追加するファイルをまとめて（またはすべてを含むフォルダを）選んでください。調査記録と修正した設定は引き継がれます。',
  },
});

const parametersLeft = defineMessage('added.parameters-left', {
  en: 'The saved case had a Parameters folder, which was not among the files chosen. Add that folder again.',
  ja: '保存済みのケースにあった Parameters フォルダが、今回選んだファイルに含まれていません。フォルダを追加し直してください。',
});

/** A case's entries never change, so adding to one makes another from both sets of inputs. */
export function withOpenInputs(
  holder: { case: OpenCase; origin: OpenRequest | undefined },
  added: OpenRequest,
): OpenRequest {
  const { file, given, replica } = holder.case;
  if (isRedacted(replica)) throw cannotAdd();
  const origin = isImported(file) && !holder.origin?.inputs.includes('-') ? holder.origin : undefined;
  const addition = { paths: added.inputs, withoutParameters: added.withoutParameters ?? false };
  const databases = [origin?.database, added.database].filter((name) => name !== undefined);
  return {
    ...origin,
    ...added,
    additions: origin && [...(origin.additions ?? []), addition],
    settings: {
      ...Object.fromEntries(Object.entries(given).map(([name, { value }]) => [name, String(value)])),
      ...added.settings,
    },
    inputs: [...new Set([...(origin?.inputs ?? []), ...added.inputs])],
    whole: [...(origin?.whole ?? []), ...(added.whole ?? [])],
    ...(databases.length > 0 && { database: databases.join(',') }),
  };
}

const cannotReturn = ({ live, name }: SourceRecord) => live === true || name === '-';
const isNeeded = (source: SourceRecord) => source.state !== 'unused' && !isParameters(source);

/** Why files cannot be added to a case without these sources of its own. */
export function needsOriginals(sources: SourceRecord[]): Refusal {
  const names = sources.filter(isNeeded).map(({ name }) => plain(name));
  return sources.some(cannotReturn) ? cannotAdd() : originalsNeeded({ names: names.slice(0, 10) });
}

/** Hands the earlier case's notebook on. Where its files were `chosenAgain` by the user, none may be missing. */
export function carryOver(earlier: OpenCase, later: OpenCase, chosenAgain: boolean): void {
  // As when a server has gone down since: the case that is open is then the better one.
  for (const { name, state, problem } of later.replica.sources) {
    const wasWhole = earlier.replica.sources.some((each) => each.name === name && each.state === 'whole');
    if (problem && state !== 'whole' && wasWhole) throw new Refusal(problem).inFile(name);
  }
  const isBack = (source: SourceRecord) =>
    later.replica.sources.some(
      (each) => each.format === source.format && (isParameters(source) || each.size === source.size),
    );
  const missing = chosenAgain
    ? earlier.replica.sources.filter(
        (source) => source.state !== 'unused' && (cannotReturn(source) || !isBack(source)),
      )
    : [];
  if (missing.some(isNeeded)) throw needsOriginals(missing);
  if (missing.length > 0) later.notices.push(parametersLeft());
  later.notebook.carryOver(earlier, later.replica);
}

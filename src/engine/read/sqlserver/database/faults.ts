import { defineMessage, type Message } from '../../../model/message.ts';
import { defineRefusal, Refusal } from '../../../model/refusal.ts';

/** A refusal that concerns one page, row or table, so that reading can go on with the next. */
export class Fault extends Refusal {
  constructor(reason: Refusal) {
    super(reason.problem);
  }
}

/** Runs `read`, giving its fault in place of its result. A length that leads outside a page is a fault too. */
export function attempt<T>(read: () => T, where: () => Message): T | Fault {
  try {
    return read();
  } catch (error) {
    if (error instanceof Fault) return error.problem.place ? error : new Fault(error.at(where()));
    if (error instanceof RangeError) return new Fault(damagedPage().at(where()));
    throw error;
  }
}

export function orThrow<T>(result: T | Fault): T {
  if (result instanceof Fault) throw result;
  return result;
}

export const pagePlace = defineMessage('sqlserver.place.page', {
  en: 'page {file}:{page}',
  ja: 'ページ {file}:{page}',
});

const wayOut = {
  en: 'Copy the original again, or take a new full backup while the database is quiet. If that is the same, run DBCC CHECKDB.',
  ja: '元のファイルをコピーし直すか、更新の少ない時間帯に完全バックアップを取り直してください。改善しない場合は DBCC CHECKDB を実行してください。',
};

export const damagedPage = defineRefusal('damaged-page', {
  cause: {
    en: 'A page of the database is damaged, or was being written when it was copied.',
    ja: 'データベースのページが破損しているか、書き込みの途中でコピーされています。',
  },
  wayOut,
});

export const missingPage = defineRefusal('missing-page', {
  cause: {
    en: 'A page that the database refers to is not in the file.',
    ja: 'データベースが参照しているページが、ファイルに含まれていません。',
  },
  wayOut,
});

export const pageCycle = defineRefusal('page-cycle', {
  cause: {
    en: 'The database is damaged: a chain of pages leads back to itself.',
    ja: 'データベースが破損しています。ページのリンクが循環しています。',
  },
  wayOut,
});

import { expect, it } from 'vitest';
import { jobTitle } from '../../../../src/engine/pleasanter/catalog/values/lock-jobs.ts';
import { inWords } from '../../../support/case.ts';

it('names the job of a lock as the screen does, and no job that Pleasanter lacks', () => {
  const titles = ['Import', 'BulkDeleteByApi', 'ImportByHand'].map(jobTitle);
  expect(inWords(titles, 'ja')).toEqual(['インポート', 'API による一括削除', undefined]);
});

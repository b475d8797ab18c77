import { engineForTest } from '../../../support/engine.ts';
import { siteFolder, webConfig } from '../../../support/aspnet-sites.ts';

export const limitedTo = (seconds, mode = 'Custom') =>
  siteFolder({
    'web.config': webConfig(`<httpRuntime executionTimeout="${seconds}" /><sessionState mode="${mode}" />`),
  });

export async function opened(inputs, more = {}) {
  const { ask, refused } = engineForTest();
  const summary = await ask('open', { inputs, ...more });
  const { findings, notChecked } = await ask('findings');
  return {
    ask,
    refused,
    summary,
    notChecked: notChecked.map(({ rule }) => rule),
    finding: (id) => findings.find(({ rule }) => rule === id),
    script: async (rule, lookOnly = false) =>
      (await ask('printRemedy', { rule, language: 'ja', lookOnly })).script,
  };
}

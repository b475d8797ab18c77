import { readFileSync } from 'node:fs';
import { scratchPath } from './dumps.ts';

export const formats = ['html', 'md', 'json', 'csv'];

export const reportOf = async (ask, format, options = {}) =>
  (await ask('report', { format, language: 'en', ...options })).text;

export async function share(ask, options = {}) {
  const path = scratchPath('shared.loupe');
  await ask('share', { path, ...options });
  return path;
}

/** Every format in both languages, and the bytes of the shareable case, by name. */
export async function everyOutput(ask, options = {}) {
  const outputs = { loupe: readFileSync(await share(ask, options)) };
  for (const format of formats)
    for (const language of ['en', 'ja'])
      outputs[`${language}.${format}`] = await reportOf(ask, format, { language, ...options });
  return outputs;
}

import { connect } from '../../../resources/texts/connect.ts';
import type { Result } from '../../engine/api/protocol.ts';
import { withEngine, type Ask } from './engine.ts';
import { say } from './language.ts';
import type { CommonOptions } from './options.ts';
import { canPrompt, promptPassword } from './password-prompt.ts';
import { Refused } from './refusal.ts';

type Plan = Result<'planConnections', 'text'>[number];

const promptLimit = 3;

/** By the code of the refusal, the option of the URL that answers it. */
const passwords: Partial<Record<string, { option: string; en: string; ja: string }>> = {
  'wrong-password': { option: 'password', ...connect.password },
  'wrong-sentinel-password': {
    option: 'sentinelPassword',
    en: 'Sentinel password',
    ja: 'Sentinel のパスワード',
  },
  'wrong-ssh-password': {
    option: 'sshPassword',
    en: 'SSH password or passphrase',
    ja: 'SSH のパスワードまたはパスフレーズ',
  },
};

/** Gives the address with whatever passwords the servers turned out to want. */
async function logIn(ask: Ask, { name, origin, address: planned }: Plan): Promise<string> {
  const asked: string[] = [];
  for (let address = planned; ;) {
    try {
      await ask('checkConnection', { address, isTyped: origin === null });
      return address;
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      const refusal = new Refused({ ...error.problem, place: origin ?? undefined });
      const wanted = canPrompt() ? passwords[error.problem.code] : undefined;
      if (!wanted || asked.filter((option) => option === wanted.option).length === promptLimit) throw refusal;
      asked.push(wanted.option);
      const password = await promptPassword(`${say(wanted)} (${name})`);
      if (password === '') throw refusal;
      address += `&${wanted.option}=${encodeURIComponent(password)}`;
    }
  }
}

export interface Login {
  /** Its place among the inputs; null if it comes from a Parameters folder. */
  input: number | null;
  address: string;
}

/** Tries every connection among the inputs, so that a command never runs on only some of them. */
export async function logInToAll(inputs: string[], options: CommonOptions): Promise<Login[]> {
  const logins: Login[] = [];
  const dbms = Object.entries(options.set ?? {}).find(([name]) => name.toLowerCase() === 'rds.dbms')?.[1];
  let plans: Plan[] = [];
  // The addresses are needed whole, but what is said of the servers is masked like any other output.
  await withEngine({ reveal: true }, async (ask) => {
    plans = await ask('planConnections', {
      inputs,
      fromParameters: options.connect === true,
      dbms,
      tls: options.tls,
    });
  });
  await withEngine({}, async (ask) => {
    for (const plan of plans) logins.push({ input: plan.input, address: await logIn(ask, plan) });
  });
  return logins;
}

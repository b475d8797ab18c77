import { connect } from '../../../../resources/texts/connect.ts';
import type { Answer, Disclosed, Problem, Request, Result } from '../../../engine/api/protocol.ts';
import type { RememberedConnection } from '../../bridge/channels.ts';
import { currentCase } from '../../state/current-case.svelte.ts';
import { ask } from '../../state/host.svelte.ts';
import { href } from '../../state/links.ts';
import { router } from '../../state/router.svelte.ts';
import { t } from '../../state/wording.ts';
import { remembered } from './remembered.svelte.ts';

export type Fields = Request<'connect'>['forms'][number]['fields'];
export type FieldName = Exclude<keyof Fields, 'kind'>;
type Form = Result<'connectionForms'>[number];

export interface Draft extends Partial<Pick<Form, 'kept' | 'origin'>> {
  fields: Fields;
  inUse: boolean;
  /** Whether the open case filled it in. */
  ofCase?: boolean;
  /** Whether its TLS setting came with its server, or in answer to a question about that server. */
  tlsIsServers?: boolean;
  /** The remembered connection that filled it in. */
  recalled?: RememberedConnection;
  /** Whether to remember the typed passwords, once they are known to work. */
  remember?: boolean;
}

export const hasTypedPassword = ({ fields }: Draft): boolean =>
  Boolean(fields.password || fields.sentinelPassword || fields.sshPassword);

/** Encryption that was waived for one server is not waived for the next. */
export function leaveServer(draft: Draft): void {
  if (draft.tlsIsServers && draft.fields.tls !== 'verify') draft.fields.tls = 'auto';
  draft.recalled = undefined;
}

const blankDatabase = (): Draft => ({
  fields: { kind: 'postgres', database: 'Implem.Pleasanter', tls: 'auto' },
  inUse: true,
});
const blankRedis = (): Draft => ({ fields: { kind: 'redis', tls: 'auto' }, inUse: false });

function draftOf({ kind, fields, ...rest }: Form): Draft {
  const texts = Object.entries(fields).map(([name, { text }]) => [name, text] as const);
  return { ...rest, tlsIsServers: true, fields: { kind, ...Object.fromEntries(texts) } };
}

/** The two forms, which outlast a visit to another screen. */
class Drafts {
  database = $state(blankDatabase());
  redis = $state(blankRedis());
  /** Whether to apply the Parameters folder that filled the forms in. */
  withSettings = $state(true);
  problem = $state.raw<Disclosed<Problem>>();
  #filledFor: number | undefined;

  get inUse(): Draft[] {
    return [this.database, this.redis].filter((draft) => draft.inUse);
  }

  get forms(): Request<'connect'>['forms'] {
    return this.inUse.map(({ fields, kept }) => ({ fields: $state.snapshot(fields), kept }));
  }

  /** The fingerprint of an SSH server that is not known yet. */
  get offeredHostKey(): string | undefined {
    return this.problem?.code === 'unknown-host-key'
      ? this.problem.cause.find(({ code }) => code)?.text
      : undefined;
  }

  /** Once for each case, so that what the user has typed since stays. Nothing of the last case does. */
  async fillFromCase(serial: number): Promise<void> {
    if (this.#filledFor === serial) return;
    this.#filledFor = serial;
    this.#clear();
    const answer = await ask('connectionForms', {});
    this.#fill(answer, true);
    if (answer.ok && answer.value.length > 0) this.database.ofCase = this.redis.ofCase = true;
  }

  /** Whether the text was understood. */
  async fillFromText(text: string): Promise<boolean> {
    const answer = await ask('connectionForms', { text });
    this.#fill(answer, false);
    return answer.ok;
  }

  async fillFromFolder(): Promise<void> {
    const folders = await currentCase.pickFor(connect.readingFolder, (bridge) => bridge.choose('folder'));
    if (folders === null) {
      const [cause, wayOut] = [[{ text: t(connect.folderUnread) }], [{ text: t(connect.pasteHint) }]];
      this.problem = { code: 'not-copied', cause, wayOut };
    } else if (folders.length > 0) {
      this.#fill(await ask('connectionForms', { folders }), true);
    }
  }

  recall(recalled: RememberedConnection): void {
    this.problem = undefined;
    this.#put({ fields: { ...recalled.fields }, recalled, tlsIsServers: true, inUse: true });
  }

  trustHostKey(): Promise<void> {
    const untrusted = this.inUse
      .map(({ fields }) => fields)
      .filter(({ ssh, sshHostKey }) => ssh && !sshHostKey);
    const named = this.problem?.cause.map(({ text }) => text) ?? [];
    for (const fields of untrusted) {
      const server = fields.ssh?.split('@').at(-1) ?? '';
      if (named.includes(server) || named.includes(`${server}:22`)) fields.sshHostKey = this.offeredHostKey;
    }
    return this.connect();
  }

  /** `inClear`: the user has just accepted clear text, for whichever of the stores has no TLS. */
  async connect(inClear = false): Promise<void> {
    if (currentCase.opening || !(await currentCase.mayReplace())) return;
    this.problem = undefined;
    const toRemember = this.inUse.filter((draft) => draft.remember && hasTypedPassword(draft));
    const answer = await currentCase.withProgress(connect.reading, () => this.#read(inClear));
    if (!answer.ok) {
      if (answer.problem.code !== 'cancelled') this.problem = answer.problem;
      return;
    }
    await remembered.add(toRemember.map(({ fields }) => $state.snapshot(fields)));
    currentCase.replace(answer.value);
    // That a password was not remembered is said on this screen.
    if (!remembered.failed) router.go(href('overview'));
    // The forms come back without their passwords, which only the engine now holds.
    await this.fillFromCase(currentCase.serial);
  }

  async #read(inClear: boolean): Promise<Answer<Result<'connect'>>> {
    const answer = await ask('connect', { forms: this.forms, withoutSettings: !this.withSettings });
    if (answer.ok || !inClear || answer.problem.code !== 'clear-text') return answer;
    const refused = answer.problem.file?.startsWith('Redis') ? this.redis : this.database;
    if (refused.fields.tls === 'off') return answer;
    refused.fields.tls = 'off';
    refused.tlsIsServers = true;
    // A remembered password is tied to the protection that it was remembered with.
    refused.recalled = undefined;
    return this.#read(inClear);
  }

  #clear(): void {
    [this.database, this.redis, this.withSettings] = [blankDatabase(), blankRedis(), true];
  }

  /** In the place of one of the case's stores, it puts the case's other store out of use too. */
  #put(draft: Draft): void {
    const place = draft.fields.kind === 'redis' ? 'redis' : 'database';
    const { ofCase, inUse, fields } = this[place];
    const leavesCase = ofCase && inUse && fields.hosts !== draft.fields.hosts;
    this[place] = draft;
    for (const each of this.inUse) each.inUse = Boolean(each.fields.hosts) && !(leavesCase && each.ofCase);
  }

  #fill(answer: Answer<Form[]>, isWhole: boolean): void {
    this.problem = answer.ok ? undefined : answer.problem;
    if (!answer.ok || answer.value.length === 0) return;
    if (isWhole) this.#clear();
    for (const form of answer.value) this.#put(draftOf(form));
  }
}

export const drafts = new Drafts();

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

export interface Draft extends Partial<Pick<Form, 'kept' | 'keptPasswords' | 'origin'>> {
  fields: Fields;
  inUse: boolean;
  /** Whether to remember the typed passwords, once they are known to work. */
  remember?: boolean;
}

export const hasTypedPassword = ({ fields }: Draft): boolean =>
  Boolean(fields.password || fields.sentinelPassword || fields.sshPassword);

function draftOf({ kind, fields, ...rest }: Form): Draft {
  const texts = Object.entries(fields).map(([name, { text }]) => [name, text] as const);
  return { ...rest, fields: { kind, ...Object.fromEntries(texts) } };
}

/** The two forms, which outlast a visit to another screen. */
class Drafts {
  database = $state<Draft>({
    fields: { kind: 'postgres', database: 'Implem.Pleasanter', tls: 'auto' },
    inUse: true,
  });
  redis = $state<Draft>({ fields: { kind: 'redis', tls: 'auto' }, inUse: false });
  problem = $state.raw<Disclosed<Problem>>();
  #filledFor: number | undefined;

  get inUse(): Draft[] {
    return [this.database, this.redis].filter((draft) => draft.inUse);
  }

  /** The fingerprint of an SSH server that is not known yet. */
  get offeredHostKey(): string | undefined {
    return this.problem?.code === 'unknown-host-key'
      ? this.problem.cause.find(({ code }) => code)?.text
      : undefined;
  }

  /** Once for each case, so that what the user has typed since stays. */
  async fillFromCase(revision: number): Promise<void> {
    if (this.#filledFor === revision) return;
    this.#filledFor = revision;
    this.#fill(await ask('connectionForms', {}), true);
  }

  /** Whether the text was understood. */
  async fillFromText(text: string): Promise<boolean> {
    const answer = await ask('connectionForms', { text });
    this.#fill(answer, false);
    for (const draft of this.inUse) draft.inUse = Boolean(draft.fields.hosts);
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

  recall({ fields, passwords }: RememberedConnection): void {
    this[fields.kind === 'redis' ? 'redis' : 'database'] = {
      fields: { ...fields },
      keptPasswords: passwords,
      inUse: true,
    };
    for (const draft of this.inUse) draft.inUse = Boolean(draft.fields.hosts);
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

  async connect(): Promise<void> {
    if (currentCase.opening || !(await currentCase.mayReplace())) return;
    this.problem = undefined;
    const forms = this.inUse.map(({ fields, kept }) => ({ fields: $state.snapshot(fields), kept }));
    const answer = await currentCase.withProgress(connect.reading, () => ask('connect', { forms }));
    if (!answer.ok) {
      if (answer.problem.code !== 'cancelled') this.problem = answer.problem;
      return;
    }
    const toRemember = this.inUse.filter((draft) => draft.remember && hasTypedPassword(draft));
    await remembered.add(toRemember.map(({ fields }) => $state.snapshot(fields)));
    currentCase.replace(answer.value);
    // That a password was not remembered is said on this screen.
    if (!remembered.failed) router.go(href('overview'));
    // The forms come back without their passwords, which only the engine now holds.
    await this.fillFromCase(currentCase.revision);
  }

  #fill(answer: Answer<Form[]>, isWhole: boolean): void {
    this.problem = answer.ok ? undefined : answer.problem;
    if (!answer.ok || answer.value.length === 0) return;
    if (isWhole) this.database.inUse = this.redis.inUse = false;
    for (const form of answer.value) this[form.kind === 'redis' ? 'redis' : 'database'] = draftOf(form);
  }
}

export const drafts = new Drafts();

import { reportSections } from '../../../../resources/texts/report.ts';
import type { Language, Request } from '../../../engine/api/protocol.ts';
import { currentCase } from '../../state/current-case.svelte.ts';
import { letterhead } from '../../state/letterhead.svelte.ts';
import { language } from '../../state/preferences.ts';

export type ReportRequest = Request<'report'>;

/** Kept while the user visits other screens. */
class Choices {
  format = $state<ReportRequest['format']>('html');
  sections = $state([...reportSections]);
  withRehearsal = $state(true);
  #rehearsal = $state.raw<{ change: ReportRequest['rehearsed']; revision: number }>();
  #language = $state<Language>();
  #namesAllowedAt = $state<number>();

  /** The window's, until another is chosen. */
  get language(): Language {
    return this.#language ?? language();
  }

  set language(chosen: Language) {
    this.#language = chosen;
  }

  /** Leave to send names holds for the case as it stood, never for the next one. */
  get withNames(): boolean {
    return this.#namesAllowedAt === currentCase.revision;
  }

  set withNames(allowed: boolean) {
    this.#namesAllowedAt = allowed ? currentCase.revision : undefined;
  }

  /** The rehearsal that was added. It names tables of the case as it stood. */
  get rehearsed(): ReportRequest['rehearsed'] {
    return this.#rehearsal?.revision === currentCase.revision ? this.#rehearsal.change : undefined;
  }

  set rehearsed(change: ReportRequest['rehearsed']) {
    this.#rehearsal = { change, revision: currentCase.revision };
  }

  get request(): ReportRequest {
    const { format, language, withNames } = this;
    const rehearsed = this.withRehearsal ? this.rehearsed : undefined;
    return { format, language, withNames, cover: letterhead.cover, sections: [...this.sections], rehearsed };
  }
}

export const choices = new Choices();

import type { Request } from '../../engine/api/protocol.ts';
import { remembered } from './remembered.svelte.ts';

type Letter = NonNullable<Request<'explain'>['letter']>;

const rememberedText = (name: string) => remembered<string>(name, (stored) => stored);

/** Who writes is remembered. To whom, and about what, holds for one case, so that no customer gets another's name. */
class Letterhead {
  readonly author = rememberedText('author');
  readonly company = rememberedText('company');
  readonly signature = rememberedText('signature');
  readonly addressee = $state({ value: '' });
  readonly ticket = $state({ value: '' });
  readonly date = $state({ value: '' });
  /** The customer's words, as they were last pasted. */
  inReplyTo = $state('');

  get cover(): Letter {
    const { addressee, author, company, ticket, date } = this;
    return {
      ...{ addressee: addressee.value, ticket: ticket.value, date: date.value },
      ...{ author: author.value, company: company.value },
    };
  }

  get letter(): Letter {
    return { ...this.cover, signature: this.signature.value, inReplyTo: this.inReplyTo };
  }

  forgetCustomer(): void {
    for (const field of [this.addressee, this.ticket, this.date]) field.value = '';
    this.inReplyTo = '';
  }
}

export const letterhead = new Letterhead();

import type { Message } from '../../model/message.ts';
import { plain, secret } from '../../model/tagged.ts';
import type { Fields } from '../../read/live/address/fields.ts';
import { addressOf, connectionIn, nameOf } from '../../read/live/address/index.ts';
import { tlsModeIn } from '../../read/live/address/tls.ts';
import { toUrl } from '../../read/live/address/url.ts';
import { noConnection, parametersAmong } from './origins.ts';
import type { PlannedConnection } from './results.ts';

export interface PlanRequest {
  inputs: string[];
  /** Adds the connections of a Parameters folder among the inputs. */
  fromParameters: boolean;
  /** For an ADO.NET string that does not tell. */
  dbms?: string;
  /** For the connections that name no mode of their own. */
  tls?: string;
}

/** A database or a Redis that is named outright takes the place of the folder's. */
export async function planConnections({
  inputs,
  fromParameters,
  dbms,
  tls,
}: PlanRequest): Promise<PlannedConnection[]> {
  function planned(own: Fields, input: number | null, origin: Message | null = null): PlannedConnection {
    const isOpen = !own.ca && (!own.tls || tlsModeIn(own.tls) === 'auto');
    const fields = tls && isOpen ? { ...own, tls } : own;
    return { input, origin, name: plain(nameOf(addressOf(fields))), address: secret(toUrl(fields)) };
  }
  const typed = inputs.map((input) => connectionIn(input, dbms));
  const plans = typed.flatMap((fields, index) => (fields ? planned(fields, index) : []));
  if (!fromParameters) return plans;
  const found = (await parametersAmong(inputs)).found.filter(({ inUse }) => inUse);
  if (found.length === 0) throw noConnection();
  const isNamed = ({ kind }: Fields) =>
    typed.some((each) => each && (each.kind === 'redis') === (kind === 'redis'));
  return [
    ...found.flatMap(({ fields, origin }) => (isNamed(fields) ? [] : planned(fields, null, origin))),
    ...plans,
  ];
}

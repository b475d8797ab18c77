import { offered, whichOffers } from '../../applications.ts';
import { shapesOf } from '../../case/load/shapes.ts';
import { defineRefusal } from '../../model/refusal.ts';
import { personal, plain, type Plain } from '../../model/tagged.ts';
import { storeNames, type StoreKind } from '../../read/live/address/fields.ts';
import { addressIn, endpointText } from '../../read/live/address/index.ts';
import { withSettings } from '../../read/live/sql/read-tables.ts';
import { caseCalls } from '../case-calls.ts';
import { compareWith } from '../compare/other-capture.ts';
import type { Answers, CallContext } from '../feature.ts';
import { cancelled } from '../problems.ts';
import type { CaseSummary } from '../results.ts';
import { resolveOne } from '../views/filter.ts';
import { addressesIn, formsOfCase, formsOfFolder, formsOfText } from './forms.ts';
import { carriedTo, settingsFilesFor, type FilledForm } from './kept.ts';
import { addressesOf, liveOriginOf } from './origins.ts';
import { planConnections, type PlanRequest } from './plan.ts';
import type { Carried, Connection, ConnectionForm, PlannedConnection, Watched } from './results.ts';
import { Watcher } from './watcher.ts';

export interface LiveCalls {
  /** Those that the open case was read through. */
  connections(request: object): Connection[];
  /** From a pasted URL or string, from a Parameters folder, or else from the open case. Connects to nothing. */
  connectionForms(request: { text?: string; folders?: string[] }): Promise<ConnectionForm[]>;
  /** Connects to nothing. */
  carried(request: { forms: FilledForm[] }): Carried;
  /** Replaces the open case, if every store lets us in. It can be cancelled. */
  connect(request: { forms: FilledForm[]; withoutSettings?: boolean }): Promise<CaseSummary>;
  /** The statements that make a least-privilege account. */
  grants(request: { kind: StoreKind; database?: string; schema?: string }): Plain[];
  /** Reads the open case's stores again, as the other side of a comparison. */
  refresh(request: object): Promise<null>;
  /** What changed in a user's entries since the last call for that user. */
  watch(request: { user: number | string }): Promise<Watched>;
  endWatch(request: object): null;
  /** The connections among a command's inputs, as URLs. Connects to nothing. */
  planConnections(request: PlanRequest): Promise<PlannedConnection[]>;
  /** Logs in and looks for the store, reading none of it. A refusal shows the hosts of a typed address. */
  checkConnection(request: { address: string; isTyped: boolean }): Promise<null>;
}

const nobodyToWatch = defineRefusal('no-users-to-watch', {
  cause: {
    en: 'Watching follows one user, and {name}’s store records no users.',
    ja: '監視はユーザ単位で行いますが、{name} の保存先にはユーザの記録がありません。',
  },
  wayOut: {
    en: 'Save a case with import, have the problem reproduced, and diff that case with the same address.',
    ja: 'import でケースを保存し、問題を再現してもらった後に、そのケースと同じ接続先を diff で比較してください。',
  },
});

function connectionOf(text: string): Connection {
  const { kind, endpoints, tls, ssh } = addressIn(text);
  return {
    store: plain(storeNames[kind]),
    server: personal('host', endpoints.map(endpointText).join(', ')),
    unverified: tls === 'unverified',
    tunnel: ssh ? personal('host', endpointText(ssh)) : null,
  };
}

export function liveCalls(context: CallContext): Answers<LiveCalls> {
  const { holder, jobs } = context;
  const application = whichOffers('connections');
  const connections = offered(application, 'connections');
  const check = (addresses: string[]) => jobs.run('checkConnections', { addresses });

  return {
    connections: () => addressesOf(holder).map(connectionOf),
    connectionForms({ text, folders }) {
      if (text !== undefined) return formsOfText(text);
      return folders ? formsOfFolder(folders) : formsOfCase(context);
    },
    carried: ({ forms }) => carriedTo(forms, holder),
    async connect({ forms, withoutSettings }) {
      const addresses = addressesIn(forms, holder);
      const settingsFiles = withoutSettings ? [] : settingsFilesFor(forms, holder);
      await check(addresses);
      return caseCalls(context).open({ inputs: [...addresses, ...settingsFiles], browse: true });
    },
    grants: ({ kind, database = connections.defaultDatabase, schema }) =>
      connections.grantsFor(kind, withSettings(shapesOf(application)), database, schema).map(plain),
    async refresh() {
      const { inputs, additions, encoding, database } = liveOriginOf(holder);
      // A store that could not be read would make all of its entries look removed.
      await check(addressesOf(holder));
      await compareWith(context, { inputs, additions, encoding, database, earlier: 'open' });
      return null;
    },
    async watch(request) {
      liveOriginOf(holder);
      if (!holder.case.application.connections)
        throw nobodyToWatch({ name: plain(holder.case.application.name) });
      const user = resolveOne(holder.case.study, 'user', request.user);
      if (holder.watcher?.user !== user) holder.endWatch();
      const asked = (holder.watcher ??= new Watcher(holder.case, addressesOf(holder), user));
      const changes = await asked.changes();
      if (asked.file !== holder.current?.file) throw cancelled();
      return asked.report(holder.case, changes);
    },
    endWatch() {
      holder.endWatch();
      return null;
    },
    planConnections,
    checkConnection: ({ address, isTyped }) =>
      jobs.run('checkConnections', { addresses: [address], isTyped }),
  };
}

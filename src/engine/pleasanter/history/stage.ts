import type { Replica } from '../../case/replica.ts';
import { oncePer } from '../../model/once-per.ts';
import type { LoggedRequest } from '../context/requests.ts';
import { unloggedPrefix } from '../names.ts';
import type { Labels } from '../simulator/labels.ts';
import { SessionStore } from '../simulator/store.ts';
import { Trace } from '../simulator/trace.ts';
import { World, type Job as Holder, type Process } from '../simulator/world.ts';
import type { Ledger } from './ledger.ts';
import { Lives, olderBase } from './lives.ts';
import { actorOf, logHas } from './log.ts';
import type { Browser, Job, Session, SiteEvent, Visit } from './records.ts';

/** What follows from a request's URL. */
export interface Routed extends Pick<Visit, 'route' | 'page' | 'path'> {
  /** The site that its Page stands for; 0 if none. */
  siteId: number;
}

const siteTypesIn = oncePer(
  (replica: Replica) =>
    new Map(replica.allCells('SELECT id, reference_type FROM sites') as [number, string][]),
);

/** The simulator's world, as the log's requests find it. */
export class Stage extends World {
  readonly ledger: Ledger;
  readonly lives: Lives;
  /** The keys that read cookies. Nodes are taken to share them. */
  ring = ['0'];
  ringMade = -Infinity;
  /** The jobs that have not ended yet, with what each holds in the simulator. */
  readonly runningJobs = new Map<Job, Holder>();
  /** By client, the browser in which an administrator last switched user. */
  readonly switchedClients = new Map<string, Browser>();
  /** The row that is being replayed. */
  row!: LoggedRequest;
  /** By the id of each site, its ReferenceType: `Sites` for a folder. */
  readonly siteTypes: Map<unknown, unknown>;
  /** Whether the log has the requests' forms. */
  readonly hasForms: boolean;
  readonly #hasReferrers: boolean;
  #minted = 0;

  constructor(ledger: Ledger, start: number) {
    const { study } = ledger.plan;
    const locks = study.settings['General.BlockSiteTaskWhileRunning'].value;
    const now = study.clock.fromDatabase(start);
    const store = new SessionStore(study, olderBase(study, start), now, new Trace(false));
    super(store, { locks, tokenCheck: false, mimeTypeCheck: false });
    this.ledger = ledger;
    this.siteTypes = siteTypesIn(study.replica);
    this.hasForms = logHas(study.replica, 'details NOT NULL');
    this.#hasReferrers = logHas(study.replica, 'referred');
    store.witness = this.lives = new Lives(this);
  }

  /** A ticket's GUID is never logged, nor is any GUID in the administration screen's export. */
  override mintGuid(mark: Parameters<Labels['mint']>[0]): string {
    return `${unloggedPrefix}${mark === 'C' ? 'ticket' : 'browser'}-${String(++this.#minted)}`;
  }

  get node(): string {
    return this.row.caller.machine ?? '';
  }

  get running(): Process {
    return this.process(this.node);
  }

  /** The row as a request. */
  visit({ route, page, path }: Routed, session: Session): Visit {
    const { row } = this;
    const { id, time, call } = row;
    const userId = actorOf(row);
    const referred = this.#hasReferrers && call.referred !== null ? call.referred !== 0 : null;
    return { id, time, userId, switched: false, session, route, page, path, details: call.details, referred };
  }

  /** Sets the clock to a wall time. */
  goTo(time: number): void {
    this.store.now = this.store.study.clock.fromDatabase(time);
    this.lives.time = time;
  }

  note(kind: SiteEvent['kind'], time = this.row.time, more?: Partial<SiteEvent>): void {
    this.ledger.note({ kind, time, request: this.row.id, node: this.node, ...more });
  }
}

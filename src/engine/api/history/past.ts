import { shadowStore } from '../../case/past.ts';
import { plain } from '../../model/tagged.ts';
import { wallText } from '../../model/wall-time.ts';
import type { CaseHolder } from '../case-holder.ts';
import { OpenCase, type PastCase } from '../open-case.ts';
import { historianOf } from './log.ts';

function pastCase(open: OpenCase, time: number): PastCase {
  const store = historianOf(open).storeAt(open.study, time);
  // Findings cite the entries of the capture.
  const judgement = { ...open.judgement, findings: [] };
  const then = new OpenCase(open.file, open.given, { settings: store.settings, judgement });
  try {
    const captured = shadowStore(then.replica, store);
    const untold = new Set(
      store.values.flatMap(({ value }, at) => (value === null ? captured + at + 1 : [])),
    );
    const entries = captured + store.values.length;
    const summary = { time: plain(wallText(store.time)), entries, notice: store.notice };
    return Object.assign(then, { past: { time, summary, captured, untold } });
  } catch (error) {
    then.close();
    throw error;
  }
}

/** The open case as it was at a typed time. The last one is kept, since scrolling asks for it again and again. */
export async function caseAsOf(holder: CaseHolder, typed: string): Promise<PastCase> {
  const timeIn = (open: OpenCase) => historianOf(open).timeOf(open.study, typed, 'last');
  // A slip is refused before the wait for the replay.
  timeIn(holder.case);
  const open = await holder.withHistory();
  const time = timeIn(open);
  if (open.earlier?.past.time === time) return open.earlier;
  open.earlier?.close();
  open.earlier = undefined;
  return (open.earlier = pastCase(open, time));
}

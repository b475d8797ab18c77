import * as fc from 'fast-check';
import { lived } from '../lived.ts';
import { holdsFor } from './property.ts';
import { login, minutes, page, setups, someOf } from './steps.ts';

const visit = page('/', { orLogIn: 2 });
const mailEvents = [[{ op: 'send-mail' }], [{ op: 'send-mail' }], [minutes(7)], [minutes(25)], [minutes(50)]];
const longer = [[{ op: 'night', nights: 2 }, visit], [{ op: 'restart' }]];

holdsFor(
  'mail-fails',
  fc.record({
    before: someOf([...mailEvents, ...longer], 4),
    after: someOf(mailEvents, 3),
    clientId: fc.constantFrom('client', 'my_client'),
    setup: setups,
  }),
  async ({ before, after, clientId, setup }, expectVerdict) => {
    const withId = (step) => (step.op === 'send-mail' ? { ...step, clientId } : step);
    const mail = withId({ op: 'send-mail' });
    const truth = ({ fetched }) => ({ outcome: fetched ? 'not-session' : 'readable' });
    const then = await lived([login, ...before, visit].map(withId), setup);
    const life = await lived([login, ...before, visit, minutes(20), ...after].map(withId), setup);
    expectVerdict(life, {}, truth(life.next(mail)));
    expectVerdict(life, { when: then.lastRequestAt }, truth(then.next(mail)));
  },
  // The store keeps the last token alone.
  { undecided: 0.4 },
);

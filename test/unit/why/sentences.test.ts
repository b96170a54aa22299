// Each kind of sentence that the ranking says of a run, against a plain reading of the world that the run was written from.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { duration, outcomeOf, shortTime } from '../../../server/src/facade';
import { episodeLeads } from '../../../server/src/investigate/why/episode-leads';
import { rank } from '../../../server/src/investigate/why/ranking';
import { atOnce } from '../../../server/src/turns';
import { open } from '../../support/open';
import { at, buildLog, DEADLINE, dumpOf, klog, MANAGER_LOG, NAMESPACE, START, STARTED, WAIT } from './miniature';

const LAST_SECOND = 1500;
const MESSAGES = ['the frobnicator is jammed', 'a gizmo went missing'];

const seconds = fc
  .tuple(fc.integer({ min: 0, max: LAST_SECOND }), fc.constantFrom(0, 0, 1, 2, 3, 8, 60), fc.constantFrom(3, 20, 90))
  .map(([from, count, step]) => Array.from({ length: count }, (_, index) => from + index * step));
const complaint = fc
  .tuple(seconds, seconds)
  .map((both) => [...new Set(both.flat())].filter((second) => second <= LAST_SECOND).sort((a, b) => a - b));
const machine = fc.record({
  readyAt: fc.option(fc.integer({ min: 0, max: LAST_SECOND }), { freq: 2, nil: undefined }),
  idleFrom: fc.constantFrom(400, 700, LAST_SECOND),
  /** By message: when its kubelet logged it, and when the controller logged it about the machine. */
  own: fc.tuple(complaint, complaint),
  told: fc.tuple(complaint, complaint),
});
const worlds = fc
  .array(machine, { minLength: 1, maxLength: 4 })
  .map((machines) => machines.map((each, index) => ({ ...each, name: `${NAMESPACE}-m${index}zz9` })));

const heartbeats = (until) => Array.from({ length: until / 50 + 1 }, (_, index) => [index * 50, 'Heartbeat', 'I']);
const logOf = (records) =>
  records
    .sort(([a], [b]) => a - b)
    .map(([second, text, level]) => klog(second, text, level))
    .join('');

function filesOf(world) {
  const told = world.flatMap(({ name, told }) =>
    told.flatMap((times, index) =>
      times.map((second) => [
        second,
        `"Cannot go on" err="remotely, ${MESSAGES[index]} again" Machine="${NAMESPACE}/${name}"`,
      ]),
    ),
  );
  const files = {
    ...STARTED,
    'build-log.txt': buildLog(),
    [MANAGER_LOG]: logOf([...heartbeats(LAST_SECOND), ...told]),
  };
  for (const { name, readyAt, idleFrom, own } of world) {
    const log = logOf([
      ...heartbeats(idleFrom),
      ...own.flatMap((times, index) => times.map((second) => [second, MESSAGES[index]])),
    ]);
    const condition = { type: 'Ready', status: readyAt === undefined ? 'False' : 'True', since: readyAt ?? 0 };
    Object.assign(files, dumpOf('Machine', name, { conditions: [condition] }));
    for (const copy of ['kubelet', 'journal'])
      files[`artifacts/clusters/${NAMESPACE}/machines/${name}/${copy}.log`] = log;
  }
  return files;
}

/** What the world says of one episode. */
function truthOf(world, { program, about, stretches }) {
  const side = program.machine === undefined ? 'told' : 'own';
  const index = MESSAGES.findIndex((message) => stretches[0].complaint.sentence.includes(message));
  const its = world.find(({ name }) => name === (program.machine ?? about[0].name));
  const others = world.filter((each) => each !== its);
  const times = its[side][index];
  const logEnd = side === 'told' ? LAST_SECOND : Math.max(its.idleFrom, ...its.own.flat());
  const healthy = others.filter(({ readyAt }) => readyAt !== undefined);
  return { its, times, logEnd, others, healthy, has: (each) => each[side][index].length > 0 };
}

const clock = (second) => shortTime(at(second));
const span = (from, to) => duration((to - from) * 1000);
const lastBefore = (times) => times.findLast((second) => second <= DEADLINE + 2);

/** A pattern for each kind of sentence, and what must then hold. */
const CLAIMS = [
  [
    /^It came (\d+) times from (\S+) to (\S+), the last (.*) (before|after) the failure$/,
    ({ times }, count, from, to, gap, side) => {
      const last = times.at(-1);
      return (
        Number(count) === times.length &&
        from === clock(times[0]) &&
        to === clock(last) &&
        gap === span(last, DEADLINE) &&
        (side === 'after') === last > DEADLINE
      );
    },
  ],
  [/^It began (.*) after the failure$/, ({ times }, gap) => times[0] > DEADLINE && gap === span(DEADLINE, times[0])],
  [/^It began (.*) before this test or step$/, ({ times }, gap) => times[0] < START && gap === span(times[0], START)],
  [/^It did not come before this test or step$/, ({ times }) => times[0] >= START],
  [/^It came during the failed step$/, ({ times }) => times.some((second) => second >= WAIT && second <= DEADLINE + 2)],
  [
    /^It came (.*) before the failed step$/,
    ({ times }, gap) => gap === span(lastBefore(times), WAIT) && lastBefore(times) < WAIT,
  ],
  [
    /^It came (.*) before this test or step$/,
    ({ times }, gap) => gap === span(lastBefore(times), START) && lastBefore(times) < START,
  ],
  [
    /^It came at (\S+), and then its log went on for (.*) without it$/,
    ({ times, logEnd }, time, quiet) =>
      time === clock(lastBefore(times)) && quiet === span(lastBefore(times), Math.min(DEADLINE, logEnd)),
  ],
  [
    /^It came only in the first seconds of its log, which went on for (.*)$/,
    ({ times, logEnd }, rest) => times.at(-1) <= 10 && rest === span(times.at(-1), logEnd),
  ],
  [
    /^Machine \S+\/(\S+) turned ready at (\S+), and it did not come again before the failure$/,
    ({ its, times }, name, time) =>
      name === its.name && time === clock(its.readyAt) && lastBefore(times) <= its.readyAt,
  ],
  [
    /^Machine \S+\/(\S+) was healthy when it was dumped$/,
    ({ its }, name) => name === its.name && its.readyAt !== undefined,
  ],
  [
    /^It concerns Machine \S+\/(\S+), which is stuck$/,
    ({ its }, name) => name === its.name && its.readyAt === undefined,
  ],
  [
    /^It also shows in (\d+) healthy objects?(?:, but did not last there)?$/,
    ({ healthy, has }, count) => Number(count) >= 1 && Number(count) <= healthy.filter(has).length,
  ],
  [
    /^It shows only on this machine: (\d+) healthy ones? never logged it$/,
    ({ others, healthy, has }, count) => !others.some(has) && Number(count) === healthy.length,
  ],
  [/^It shows on (\d+) machines$/, ({ others, has }, count) => Number(count) === others.filter(has).length + 1],
  [
    /^It (?:names|was logged in) (\S+), (?:one of the test's objects|which the test used)$/,
    (_, name) => name === NAMESPACE,
  ],
  [/^It is an error that no signature knows$/, () => true],
];

describe('what the ranking says of a run', () => {
  it('agrees with a plain reading of it', async () => {
    const checked = new Set();
    const property = fc.asyncProperty(worlds, async (world) => {
      const run = await open(filesOf(world));
      const { scope, trail, topics } = rank(run, outcomeOf(run).failures[0]);
      const leads = atOnce(episodeLeads(scope, trail, undefined, undefined)).filter(({ episode }) => episode.program);
      assert.equal(
        leads.length,
        world.flatMap(({ own, told }) => [...own, ...told]).filter((times) => times.length > 0).length,
      );
      for (const { episode, features } of leads) {
        const truth = truthOf(world, episode);
        for (const sentence of features.map(({ words }) => words())) {
          const [pattern, holds] =
            CLAIMS.find(([each]) => each.test(sentence)) ?? assert.fail(`Nothing checks: ${sentence}`);
          assert.ok(holds(truth, ...pattern.exec(sentence).slice(1)), sentence);
          checked.add(pattern);
        }
        const { its, times } = truth;
        const hasComeUp = !episode.program.machine && its.readyAt <= DEADLINE && times.at(-1) <= its.readyAt;
        assert.ok(
          !(hasComeUp && features.some(({ name }) => name === 'ongoing')),
          'A Machine that came up is still failing',
        );
      }
      // These kubelets fall idle, and nothing says that they were needed.
      assert.deepEqual(
        topics.filter(([{ topic }]) => topic.startsWith('silence kubelet')),
        [],
      );
    });
    // Chance seldom puts a lone record in the last seconds before the wait.
    const justBefore = { name: `${NAMESPACE}-m0zz9`, idleFrom: LAST_SECOND, own: [[WAIT - 1], []], told: [[], []] };
    await fc.assert(property, { seed: 12, numRuns: 150, examples: [[[justBefore]]] });
    assert.deepEqual(
      CLAIMS.map(([pattern]) => pattern).filter((pattern) => !checked.has(pattern)),
      [],
    );
  });
});

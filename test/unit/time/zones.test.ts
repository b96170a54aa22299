import assert from 'node:assert/strict';
import fc from 'fast-check';
import { neighbourIn, untimedLogsOf } from '../../../server/src/facade';
import { open } from '../../support/open';

const [MINUTE, HOUR] = [60_000, 3_600_000];
const START = Date.UTC(2024, 2, 4, 9);
const job = (minutes) => ({
  'started.json': `{"timestamp":${START / 1000}}`,
  'finished.json': `{"timestamp":${START / 1000 + minutes * 60}}`,
});
const written = (minute, hours) => new Date(START + minute * MINUTE + hours * HOUR).toISOString();
/** Lines at these minutes after the start, by a clock that is `hours` ahead of UTC. */
const klog = (hours, minutes, message = 'x') =>
  minutes
    .map((minute) => written(minute, hours))
    .map((time) => `I${time.slice(5, 7)}${time.slice(8, 10)} ${time.slice(11, 23)}000 1 a.go:1] ${message}\n`)
    .join('');

/** For each record, its minute after the start, with `~` before an estimate. */
const minutesIn = (run, name) =>
  [...run.readerOf(name).records()]
    .filter(({ format }) => format !== 'plain')
    .map(({ instant }) => `${instant.estimate ? '~' : ''}${(instant.time - START) / MINUTE}`);

describe("a node's log that lies outside the job", () => {
  const KUBELET = 'artifacts/n1/kubelet.log';

  for (const hours of [8, -7, 5.5, 1])
    it(`is fitted to it from ${hours} hours off`, async () => {
      const run = await open({ ...job(20), [KUBELET]: klog(hours, [2, 18]) });
      assert.deepEqual(minutesIn(run, KUBELET), ['~2', '~18']);
      assert.match(run.readerOf(KUBELET).recordAt(1).instant.estimate.from, /^a zone of [+-]0\d:[03]0, fitted so that/);
    });

  it("is fitted to the tests' times where the job has no metadata", async () => {
    const spec = ['• [FAILED] [1200.000 seconds]', 'Widget [It] starts', '/w_test.go:10', '', '  Timeline >>'];
    const steps = ['09:00:00', '09:20:00'].map((time) => `  STEP: waiting @ 03/04/24 ${time}`);
    const buildLog = ['Running Suite: e2e - /src', '-'.repeat(30), ...spec, ...steps, '  << Timeline', '-'.repeat(30)];
    const run = await open({ 'build-log.txt': buildLog.join('\n'), [KUBELET]: klog(8, [2, 18]) });
    assert.deepEqual(minutesIn(run, KUBELET), ['~2', '~18']);
  });

  it('has bounds that hold the true time, where several zones fit', () =>
    fc.assert(
      fc.asyncProperty(fc.integer({ min: -11, max: 13 }), fc.nat(140), fc.nat(40), async (hours, first, length) => {
        const run = await open({ ...job(180), [KUBELET]: klog(hours, [first, first + length]) });
        const { time, estimate } = run.readerOf(KUBELET).recordAt(1).instant;
        const truth = START + first * MINUTE;
        if (estimate) assert.ok(estimate.earliest <= truth && truth <= estimate.latest);
        else assert.ok(time + length * MINUTE >= START - 3 * MINUTE && time + length * MINUTE <= START + 183 * MINUTE);
      }),
      { seed: 13, numRuns: 40 },
    ));

  it('takes the logs beside it along, and may have begun before the job', async () => {
    const run = await open({ ...job(20), [KUBELET]: klog(8, [-90, 18]), 'artifacts/n1/kern.log': klog(8, [-100]) });
    assert.deepEqual([minutesIn(run, KUBELET), minutesIn(run, 'artifacts/n1/kern.log')], [['~-90', '~18'], ['~-100']]);
  });

  it("stays where it is if it may just be old: a Pod's log, or one beside a log of the job's time", async () => {
    const [pod, kernel] = ['artifacts/n1/pods/ns_web-0_1/app/0.log', 'artifacts/n1/kern.log'];
    const run = await open({ ...job(20), [KUBELET]: klog(0, [5]), [kernel]: klog(0, [-295]), [pod]: klog(0, [-295]) });
    assert.deepEqual([minutesIn(run, kernel), minutesIn(run, pod)], [['-295'], ['-295']]);
  });

  it('stays where it is if it went on after the job, or the zone is set', async () => {
    assert.deepEqual(minutesIn(await open({ ...job(20), [KUBELET]: klog(0, [2, 75]) }), KUBELET), ['2', '75']);
    const set = await open({ ...job(20), [KUBELET]: klog(8, [2]) }, { zone: 'UTC' });
    assert.deepEqual(minutesIn(set, KUBELET), ['482']);
  });
});

describe('a log that cannot be placed in time', () => {
  it('is listed whatever its name, unless it is empty', async () => {
    const run = await open({
      ...job(20),
      'kubelet.log': klog(0, [1]),
      'lb.log': '[ALERT] no server\n',
      'pod-logs.txt': 'error: x\n',
      'n1/boot.txt': '[    1.000000] Linux\n',
      'kern.log': '-- No entries --\n',
      'empty.log': '',
      'kubelet-version.txt': 'v1.34\n',
    });
    assert.deepEqual(untimedLogsOf(run), ['lb.log', 'n1/boot.txt', 'pod-logs.txt']);
  });
});

describe('minikube logs', () => {
  const logs = (hours, message, mark = '') =>
    `${mark}==> Last Start <==\nLog file created at: ${written(0, hours).slice(0, 19).replace('T', ' ').replaceAll('-', '/')}\n` +
    `${klog(hours, [1], message)}${mark}==> kubelet <==\n${klog(0, [20, 30])}`;
  const clues = {
    "the host's uptime": `hostinfo: {"hostname":"a","uptime":100,"bootTime":${START / 1000 - 40},"procs":2}`,
    "Docker's time": 'docker info: {ID:a SystemTime:2024-03-04 09:01:00.2 +0000 UTC LoggingDriver:json-file}',
    "the check of the node's clock":
      'Guest: 2024-03-04 09:01:00 +0000 UTC Remote: 2024-03-04 01:01:00.1 -0800 PST m=+5',
  };
  for (const [name, message] of Object.entries(clues))
    it(`has the host's zone in Last Start alone, by ${name}`, async () => {
      for (const [hours, mark] of [
        [-8, ''],
        [5.5, '* '],
      ] as const)
        assert.deepEqual(minutesIn(await open({ 'a.txt': logs(hours, message, mark) }), 'a.txt'), [
          '0',
          '1',
          '20',
          '30',
        ]);
    });

  it("has a fitted zone where the start would come after the node's logs", async () => {
    assert.deepEqual(minutesIn(await open({ 'a.txt': logs(7, 'x') }), 'a.txt'), ['~0', '~1', '20', '30']);
    assert.deepEqual(minutesIn(await open({ 'a.txt': logs(0, 'x') }), 'a.txt'), ['0', '1', '20', '30']);
  });

  it('is searched by true times, and has no silence between its sections', async () => {
    const run = await open({ 'a.txt': logs(-8, Object.values(clues)[0]) });
    const log = run.readerOf('a.txt');
    assert.deepEqual(log.span, { from: START, to: START + 30 * MINUTE });
    assert.deepEqual(
      [2, 19].map((minute) => neighbourIn(log, START + minute * MINUTE).record.line),
      [3, 5],
    );
    assert.deepEqual(
      log.file.scan.silences.map(({ line }) => line),
      [6],
    );
  });
});

describe("Jenkins' times in the viewer's zone", () => {
  for (const [name, inner] of Object.entries({
    'without a zone': (minute) => klog(0, [minute]),
    'with a zone': (minute) => `time="${written(minute, 0)}" level=info msg=x\n`,
  }))
    it(`are set by the lines' own times ${name}`, async () => {
      const line = (minute, text) => `${written(minute, -5).slice(11, 19)}  ${text}`;
      const run = await open({ ...job(20), 'a.log': line(1, inner(1)) + line(2, inner(2)) + line(3, 'plain\n') });
      assert.deepEqual(
        [...run.readerOf('a.log').records()].map(({ instant }) => instant),
        [1, 2, 3].map((minute) => ({ time: START + minute * MINUTE })),
      );
    });
});

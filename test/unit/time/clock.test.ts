import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import type { ClockSettings } from '../../../server/src/facade';
import { folderOf, lineWith, open, SAMPLE } from '../../support/open';

type Files = Record<string, string>;

const iso = (time: number) => new Date(time).toISOString().replace('.000', '');
const seconds = (time: string) => Date.parse(time) / 1000;
const started = (time: string) => ({ 'started.json': `{"timestamp":${seconds(time)}}` });
const job = (from: string, to: string) => ({ ...started(from), 'finished.json': `{"timestamp":${seconds(to)}}` });
const klog = (...times: string[]) => times.map((time) => `I${time}.000000 1 a.go:1] x\n`).join('');

/** `2024-03-04T09:15:02Z`, or for an estimate `~TIME EARLIEST LATEST`. */
function inWords(instant) {
  const { time, estimate } = instant ?? {};
  return estimate ? `~${[time, estimate.earliest, estimate.latest].map(iso).join(' ')}` : instant && iso(time);
}

async function timesOf(files: Files | string, settings?: ClockSettings, file = 'a.log') {
  const run = await open(files, settings);
  return [...run.readerOf(file)!.records()].map(({ instant }) => inWords(instant));
}

describe('the year', () => {
  const newYear = klog('1231 23:59:59', '0101 00:00:01');
  const acrossNewYear = ['2023-12-31T23:59:59Z', '2024-01-01T00:00:01Z'];
  const cases: Record<string, [Files, string[]]> = {
    'crosses New Year after the start': [{ ...started('2023-12-31T23:00Z'), 'a.log': newYear }, acrossNewYear],
    'crosses New Year before the start': [{ ...started('2024-01-01T00:10Z'), 'a.log': newYear }, acrossNewYear],
    'comes from a file beside': [{ 'b.log': '2024-01-01T00:05:00Z y\n', 'a.log': newYear }, acrossNewYear],
    'comes from a file elsewhere': [{ 'c/b.log': '2024-01-01T00:05:00Z y\n', 'a.log': newYear }, acrossNewYear],
    "comes from klog's first line": [
      { 'a.log': `Log file created at: 2023/12/31 23:00:00\n${newYear}` },
      ['2023-12-31T23:00:00Z', ...acrossNewYear],
    ],
    'comes from a date in a message': [{ 'a.log': newYear.replace('x', 'since 2023-12-31T23:00:00Z') }, acrossNewYear],
    'comes from the wrapper': [
      { 'a.log': `2024-01-01T00:00:00Z stderr F ${klog('1231 23:59:59')}` },
      ['2023-12-31T23:59:59Z'],
    ],
    'comes from a wrapper with no zone': [
      { 'a.log': `2019/03/04 09:15:03 ${klog('0304 09:15:02')}` },
      ['2019-03-04T09:15:02Z'],
    ],
    'has 29 February': [
      { ...started('2024-02-28T23:00Z'), 'a.log': klog('0229 00:00:01', '0301 00:00:01') },
      ['2024-02-29T00:00:01Z', '2024-03-01T00:00:01Z'],
    ],
    'goes from 28 February to March': [
      { ...started('2023-02-28T23:00Z'), 'a.log': klog('0228 23:59:59', '0301 00:00:01') },
      ['2023-02-28T23:59:59Z', '2023-03-01T00:00:01Z'],
    ],
  };
  for (const [name, [files, expected]] of Object.entries(cases)) {
    it(name, async () => assert.deepEqual(await timesOf(files), expected));
  }

  const guessed = async (files: Files, modified: string) => {
    const folder = folderOf(files);
    for (const name of readdirSync(folder)) utimesSync(join(folder, name), seconds(modified), seconds(modified));
    return (await timesOf(folder)).map((words) => words.split(' ')[0]);
  };

  it('is estimated as the last before the modification time', async () => {
    assert.deepEqual(
      await guessed({ 'a.log': newYear }, '2024-11-20T00:00Z'),
      acrossNewYear.map((time) => `~${time}`),
    );
  });

  it('is the last leap year for every file, if one has 29 February', async () => {
    const files = { 'a.log': klog('0228 23:59:59'), 'b.log': klog('0229 00:00:01') };
    assert.deepEqual(await guessed(files, '2026-06-01T00:00Z'), ['~2024-02-28T23:59:59Z']);
  });
});

describe('the zone', () => {
  /** Tests that ran from 09:01 to 09:31 UTC on a machine whose clock is `ahead` hours ahead. */
  function report(ahead: number, { seed = 42, name = 'Spec', isWhole = true } = {}) {
    const at = (minute: number) => {
      const time = iso(Date.UTC(2024, 2, 4, 9, minute) + ahead * 3_600_000);
      return `03/${time.slice(8, 10)}/24 ${time.slice(11, 19)}`;
    };
    const ending = 'Ran 1 of 1 Specs in 1800.000 seconds\nSUCCESS! -- 1 Passed | 0 Failed | 0 Pending | 0 Skipped\n';
    const header = name === 'Spec' ? '• [1800.000 seconds]\nSpec' : `[${name}] PASSED [1800.000 seconds]\n[${name}] `;
    return {
      'build-log.txt': `Running Suite: e2e - /src\nRandom Seed: ${seed}\n\nWill run 1 of 1 specs\n${'-'.repeat(30)}\n${header}\n/src/a.go:1\n\n  Timeline >>\n  STEP: First @ ${at(1)}\n  STEP: Last @ ${at(31)}\n  << Timeline\n${'-'.repeat(30)}\n${isWhole ? ending : ''}`,
    };
  }
  const dump = (time: string) => ({
    'resources/Pod/a.yaml': `apiVersion: v1\nkind: Pod\nmetadata:\n  name: a\nstatus:\n  conditions:\n  - lastTransitionTime: "2024-03-04T${time}Z"\n    status: "True"\n    type: Ready\n`,
  });
  const JOB = job('2024-03-04T09:00Z', '2024-03-04T09:33Z');
  const seed = (time: string) => seconds(`2024-03-04T${time}Z`);
  const cases: Record<string, Files> = {
    'east, by the job': { ...JOB, ...report(2) },
    'west, by the job': { ...JOB, ...report(-8) },
    'a half hour, by the job': { ...JOB, ...report(5.5) },
    'across midnight, by the job': { ...JOB, ...report(-10) },
    'by the start alone': { ...started('2024-03-04T09:00Z'), ...report(-5) },
    'by the seed': report(1, { seed: seed('09:00:55') }),
    'by a seed from before a slow build': report(2, { seed: seed('08:52:00'), name: 'BeforeSuite' }),
    'by a dump from the end': { ...dump('09:30:00'), ...report(9) },
    'by a dump from before a long wait': { ...dump('09:10:00'), ...report(-7) },
    'as UTC where the tests ended hours before the job': {
      ...job('2024-03-04T09:00Z', '2024-03-04T13:32Z'),
      ...report(0),
    },
    'as UTC where the tests outlast an aborted job': { ...job('2024-03-04T06:00Z', '2024-03-04T09:20Z'), ...report(0) },
    'as UTC where the dumps last changed long before the end': { ...dump('09:02:00'), ...report(0) },
    'as UTC where the output was cut off': { ...dump('10:30:00'), ...report(0, { isWhole: false }) },
    'as UTC after a build of a quarter of an hour': report(0, { seed: seed('08:46:00') }),
    'as UTC where quiet output begins late': report(0, { seed: seed('07:55:00') }),
  };
  for (const [name, files] of Object.entries(cases)) {
    it(`is found ${name}`, async () => {
      const run = await open(files);
      const { instant } = run.readerOf('build-log.txt')!.recordAt(lineWith(run, 'build-log.txt', 'STEP: First'))!;
      assert.equal(inWords(instant), '2024-03-04T09:01:00Z');
    });
  }

  for (const [evidence, files] of Object.entries({
    job: { ...JOB, ...report(2) },
    seed: report(2, { seed: seed('09:00:55') }),
  })) {
    it(`leaves kind's containers in UTC and moves the laptop's own logs, by the ${evidence}`, async () => {
      for (const written of ['0304 09:15:02', '0304 11:15:02']) {
        assert.deepEqual(await timesOf({ ...files, 'a.log': klog(written) }), ['2024-03-04T09:15:02Z']);
      }
    });
  }

  it('stays UTC for a log that merely ended early', async () => {
    const files = { ...job('2024-03-04T08:00Z', '2024-03-04T09:33Z'), ...report(0), 'a.log': klog('0304 08:33:00') };
    assert.deepEqual(await timesOf(files), ['2024-03-04T08:33:00Z']);
  });

  it("is shown by a journal's two clocks, also to the files beside it", async () => {
    const line = 'Mar 04 10:15:02 n1 containerd[7]: time="2024-03-04T09:15:02Z" level=info msg=x\n';
    const files = { 'journal.log': line.repeat(2), 'a.log': klog('0304 10:15:03') };
    assert.deepEqual(await timesOf(files), ['2024-03-04T09:15:03Z']);
  });

  const mixed = { ...started('2024-07-04T09:00Z'), 'a.log': `${klog('0704 11:00:00')}2024-07-04T09:30:10Z x\n` };
  for (const zone of ['+02:00', 'UTC+2', 'Europe/Berlin']) {
    it(`is set to ${zone}, for times that have none`, async () => {
      assert.deepEqual(await timesOf(mixed, { zone }), ['2024-07-04T09:00:00Z', '2024-07-04T09:30:10Z']);
    });
  }

  it('names a zone that does not exist', () => assert.rejects(timesOf(mixed, { zone: 'Mars/Base' }), /Mars\/Base/));

  it('adds a skew to the files that match, and no others', async () => {
    assert.deepEqual(await timesOf(mixed, { skew: { 'a.*': -10 } }), ['2024-07-04T10:59:50Z', '2024-07-04T09:30:00Z']);
    assert.deepEqual(await timesOf(mixed, { skew: { 'b.*': -10 } }), ['2024-07-04T11:00:00Z', '2024-07-04T09:30:10Z']);
  });

  it("is never the viewer's", function () {
    this.timeout(60_000);
    const odd = folderOf({
      ...started('2024-03-10T02:00Z'),
      'a.log': `${klog('0310 02:30:00')}[Sun Mar 10 02:30:00 2024] x\n2024/03/10 02:30:00 x\n02:30:00.000000 x\n`,
    });
    const script = `require(${JSON.stringify(require.resolve('../../support/open'))}).open(process.argv[1]).then((run) =>
      console.log(JSON.stringify(run.files.flatMap((file) => [...run.reader(file).records()].map((each) => each.instant)))))`;
    for (const folder of [odd, SAMPLE]) {
      const [utc, ...others] = ['UTC', 'America/Los_Angeles', 'Asia/Kathmandu'].map((TZ) =>
        execFileSync(process.execPath, ['--require', 'tsx/cjs', '-e', script, folder], {
          env: { ...process.env, TZ },
          encoding: 'utf8',
        }),
      );
      assert.match(utc!, /"time":17/);
      for (const other of others) assert.equal(other, utc);
    }
  });
});

describe("the kernel's seconds", () => {
  const BOOT = seconds('2024-03-04T09:00Z');
  const kernel = (uptime: number, text = 'x') => `[${uptime.toFixed(6).padStart(12)}] ${text}\n`;
  const banner = "Cloud-init v. 23.1 running 'init' at Mon, 04 Mar 2024 09:00:10 +0000. Up 10.00 seconds.";
  const audit = (uptime: number, boot = BOOT) => kernel(uptime, `audit: type=2000 audit(${boot + uptime}.000:1): on`);
  const about = (time: string) =>
    `~${[0, -2000, 2000].map((by) => iso(Date.parse(`2024-03-04T${time}Z`) + by)).join(' ')}`;
  const anchors: Record<string, Files> = {
    'an audit record': { 'a.log': kernel(3) + audit(4) },
    'the hardware clock': {
      'a.log': kernel(3) + kernel(4, `rtc_cmos: setting system clock to 2024-03-04T09:00:04 UTC (${BOOT + 4})`),
    },
    "cloud-init's banner on the console": { 'a.log': kernel(3) + kernel(10, `cloud-init[9]: ${banner}`) },
    'any line with both times': { 'a.log': kernel(3) + kernel(9, 'sh[9]: time="2024-03-04T09:00:09Z" level=info') },
    "cloud-init's log beside it": { 'a.log': kernel(3), 'cloud-init-output.log': `${banner}\n` },
  };
  for (const [name, files] of Object.entries(anchors)) {
    it(`count from ${name}`, async () => assert.equal((await timesOf(files))[0], about('09:00:03')));
  }

  it("have no time without an anchor, and take none from another machine's console", async () => {
    assert.deepEqual(await timesOf({ 'a.log': kernel(3), 'b.log': audit(4) }), [undefined]);
  });

  it('start again at a reboot', async () => {
    const files = { 'a.log': audit(1) + kernel(60) + 'SeaBIOS\n' + kernel(0) + audit(2, BOOT + 100) };
    assert.deepEqual((await timesOf(files)).slice(1, 4), [
      about('09:01:00'),
      '~2024-03-04T09:01:00Z 2024-03-04T09:00:58Z 2024-03-04T09:01:42Z',
      about('09:01:40'),
    ]);
    const { span } = (await open(files)).readerOf('a.log')!;
    assert.deepEqual([span!.from, span!.to].map(iso), ['2024-03-04T09:00:01Z', '2024-03-04T09:01:42Z']);
  });
});

describe('a line with no time', () => {
  const JOB = job('2024-03-04T09:00Z', '2024-03-04T10:00Z');
  const at = (time: string) => klog(`0304 ${time}`);
  const cases: Record<string, [string, string]> = {
    'lies between its neighbours': [`${at('09:10:00')}?\n${at('09:20:00')}`, '09:10:00 09:10:00 09:20:00'],
    'at the top lies after the start of the job': [`?\n${at('09:20:00')}`, '09:20:00 09:00:00 09:20:00'],
    'at the bottom lies before the end of the job': [`${at('09:10:00')}?\n`, '09:10:00 09:10:00 10:00:00'],
    'may be from any time where the log then goes back': [
      `${at('09:30:00')}?\n${at('09:05:00')}`,
      '09:30:00 09:00:00 10:00:00',
    ],
    'stays close where the next time is only cut to the second': [
      'I0304 09:10:00.500000 1 a.go:1] x\n?\n2024/03/04 09:10:00 x\n',
      '09:10:00.500 09:10:00 09:10:01',
    ],
  };
  for (const [name, [text, expected]] of Object.entries(cases)) {
    it(name, async () => {
      const estimate = (await timesOf({ ...JOB, 'a.log': text })).find((words) => words.startsWith('~'));
      assert.equal(estimate.replace(/~|2024-03-04T|Z/g, ''), expected);
    });
  }
});

describe('times in dumps', () => {
  const JOB = job('2024-03-04T09:00Z', '2024-03-04T10:00Z');
  const instantAt = async (file: string, text: string, marker: string) => {
    const run = await open({ ...JOB, [file]: text });
    return run.readerOf(file)!.recordAt(lineWith(run, file, marker))!.instant;
  };
  const POD = `apiVersion: v1\nkind: Pod\nmetadata:\n  name: a\nspec:\n  nodeName: n1\nstatus:\n  conditions:\n  - lastTransitionTime: "2024-03-04T09:15:02Z"\n    reason: Stuck\n    status: "False"\n    type: Ready\n`;

  it('gives a condition its last transition, and other fields nothing', async () => {
    assert.equal(inWords(await instantAt('a.yaml', POD, 'Stuck')), '2024-03-04T09:15:02Z');
    assert.equal(await instantAt('a.yaml', POD, 'nodeName'), undefined);
  });

  it('gives an event the time when it was last seen', async () => {
    const event = `apiVersion: v1\nkind: Event\nmetadata:\n  name: a.1\nfirstTimestamp: "2024-03-04T09:10:00Z"\ninvolvedObject:\n  kind: Pod\n  name: a\nlastTimestamp: "2024-03-04T09:15:02Z"\nmessage: Stuck\nreason: Failed\ntype: Warning\n`;
    assert.equal(inWords(await instantAt('a.yaml', event, 'Stuck')), '2024-03-04T09:15:02Z');
  });

  it('counts an age back from when the output was captured', async () => {
    // Captured at 09:37:40.
    const described = `Name:         a
Namespace:    ns
Start Time:   Mon, 04 Mar 2024 09:10:00 +0000
Status:       Pending
Events:
  Type     Reason     Age                 From               Message
  ----     ------     ----                ----               -------
  Normal   Scheduled  27m                 default-scheduler  Successfully assigned ns/a to n1
  Warning  BackOff    4m2s (x9 over 26m)  kubelet            Stuck
`;
    const { earliest, latest } = (await instantAt('pod-describe.txt', described, 'Stuck'))!.estimate!;
    const truth = Date.parse('2024-03-04T09:33:38Z');
    assert.ok(earliest <= truth && truth <= latest && latest - earliest < 70_000, `${iso(earliest)} ${iso(latest)}`);
  });
});

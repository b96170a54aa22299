import assert from 'node:assert/strict';
import { open } from '../../support/open';

const STARTED = `{"timestamp":${Date.UTC(2024, 2, 4, 9) / 1000}}`;
const AT = Date.UTC(2024, 2, 4, 9, 15, 2);

async function recordsOf(text: string | Uint8Array) {
  const run = await open({ 'started.json': STARTED, 'a.log': text });
  return [...run.readerOf('a.log')!.records()];
}

const KLOG = 'E0304 09:15:02.000417       1 sync.go:88] x';
const quoted = (line: string) => JSON.stringify(`${line}\n`);

describe('the header of a line', () => {
  // The line, its milliseconds after 09:15:02 UTC, its severity, and its message if that is not `x`.
  const cases: Record<string, [string, number, string, (string | RegExp)?]> = {
    klog: [KLOG, 0.417, 'error'],
    'klog with collapsed spaces': ['W0304 09:15:02.000417 1 sync.go:88] x', 0.417, 'warning'],
    'klog with no-break spaces': ['W0304 09:15:02.000417 \u00a0 \u00a0 \u00a0 1 sync.go:88] x', 0.417, 'warning'],
    'klog cut off in its header': ['E0304 09:15:02.000417       1 syn', 0.417, 'error', ''],
    'klog under Ginkgo': ['  I0304 09:15:02.000417 7281 util.go:5] x', 0.417, 'info'],
    'klog after progress marks': [`••SS${KLOG}`, 0.417, 'error'],
    'old klogr': ['I0304 09:15:02.5 1 m.go:9] ctrl/Foo "msg"="failed"', 500, 'info', 'ctrl/Foo "msg"="failed"'],
    'klog JSON': ['{"ts":1709543702000.417,"caller":"a/b.go:8","msg":"x","v":0}', 0.417, 'info', /^\{/],
    'klog JSON error': ['{"ts":1709543702000.417,"caller":"a/b.go:8","msg":"x","err":"y"}', 0.417, 'error', /^\{/],
    'zap JSON in seconds': ['{"level":"error","ts":1709543702.0004,"msg":"x"}', 0.4, 'error', /^\{/],
    'zap JSON with an exponent': ['{"level":"info","ts":1.7095437025e+09,"msg":"x"}', 500, 'info', /^\{/],
    'JSON in nanoseconds': ['{"level":"debug","ts":1709543702250000000}', 250, 'debug', /^\{/],
    'JSON with a nested time first': [
      '{"o":{"time":"2020-01-01T00:00:00Z"},"time":"2024-03-04T09:15:02Z"}',
      0,
      'info',
      /^\{/,
    ],
    etcd: ['{"level":"warn","ts":"2024-03-04T09:15:02.00041Z","msg":"x"}', 0.41, 'warning', /^\{/],
    capnslog: ['2024-03-04 09:15:02.000417 W | x', 0.417, 'warning'],
    'zap console': ['2024-03-04T10:15:02.120+0100\tERROR\tx', 120, 'error'],
    'zap console in seconds': ['1.7095437025e+09\tERROR\tx', 500, 'error'],
    logrus: ['time="2024-03-04T09:15:02.000417000Z" level=error x', 0.417, 'error'],
    'journal short': ['Mar 04 09:15:02 n1 systemd[1]: x', 0, 'info'],
    "the kernel's journal": ['Mar 04 09:15:02.000600 n1 kernel: [   12.345678] x', 0.6, 'info'],
    'journal blob': ['Mar 04 09:15:02 n1 kubelet[7]: [48B blob data]', 0, 'info', '[48B blob data]'],
    'klog in the journal': [`Mar 04 09:15:02.000600 n1 kubelet[7]: ${KLOG}`, 0.417, 'error'],
    'logrus in the journal': [
      'Mar 04 09:15:02 n1 containerd[7]: time="2024-03-04T09:15:02.3Z" level=warning x',
      300,
      'warning',
    ],
    'journal short-iso': ['2024-03-04T09:15:02+0000 n1 systemd[1]: x', 0, 'info'],
    'klog in short-iso, outside UTC': [
      `2024-03-04T14:45:02+05:30 n1 kubelet[7]: ${KLOG.replace('09:15', '14:45')}`,
      0.417,
      'error',
    ],
    CRI: ['2024-03-04T09:15:02.0004Z stdout F x', 0.4, 'info'],
    'klog in CRI': [`2024-03-04T09:15:02.9Z stderr F ${KLOG}`, 0.417, 'error'],
    "a container's UTC in a node's zone": [`2024-03-04T01:15:02.9-08:00 stderr F ${KLOG}`, 0.417, 'error'],
    'JSON in CRI': ['2024-03-04T09:15:02.9Z stderr F {"level":"warn","ts":1709543702.1}', 100, 'warning', /^\{/],
    'kubectl logs --prefix --timestamps': [`[pod/a-1/manager] 2024-03-04T09:15:02.9Z ${KLOG}`, 0.417, 'error'],
    'docker JSON': ['{"log":"x\\n","stream":"stderr","time":"2024-03-04T09:15:02.0004Z"}', 0.4, 'info', /^\{/],
    'klog in docker JSON': [`{"log":${quoted(KLOG)},"time":"2024-03-04T09:15:02.9Z"}`, 0.417, 'error', /^\{/],
    'JSON in docker JSON': [
      `{"log":${quoted('{"level":"error","ts":1709543702.1}')},"time":"2024-03-04T09:15:02.9Z"}`,
      100,
      'error',
      /^\{"log/,
    ],
    'journald JSON': ['{ "__REALTIME_TIMESTAMP" : "1709543702000600", "MESSAGE" : "x" }', 0.6, 'info', /^\{/],
    'klog in journald JSON': [`{"MESSAGE":"${KLOG}","__REALTIME_TIMESTAMP":"1709543702900000"}`, 0.417, 'error', /^\{/],
    audit: [
      '{"kind":"Event","apiVersion":"audit.k8s.io/v1","level":"Request","requestReceivedTimestamp":"2024-03-04T09:15:01.000000Z","stageTimestamp":"2024-03-04T09:15:02.000417Z"}',
      0.417,
      'info',
      /^\{/,
    ],
    'the e2e framework': ['Mar  4 09:15:02.120: FAIL: x', 120, 'error'],
    'the e2e framework with collapsed spaces': ['Mar 4 09:15:02.120: INFO: x', 120, 'info'],
    "Prow's bootstrap": ['W0304 09:15:02.120] x', 120, 'info'],
    "klog in Prow's bootstrap": [`I0304 09:15:02.900] ${KLOG}`, 0.417, 'error'],
    "Go's log": ['2024/03/04 09:15:02 a.go:1: Running: x', 0, 'info', 'a.go:1: Running: x'],
    'ci-operator': ['ERRO[2024-03-04T09:15:02Z] x', 0, 'error'],
    'cloud-init': ['2024-03-04 09:15:02,120 - util.py[WARNING]: x', 120, 'warning'],
    "cloud-init's banner": [
      "Cloud-init v. 23.1 running 'init' at Mon, 04 Mar 2024 09:15:02 +0000. Up 9.1 seconds.",
      0,
      'info',
      /^Cloud/,
    ],
    'cloudbase-init': ['2024-03-04 09:15:02.120 3412 ERROR x', 120, 'error'],
    'dmesg -T': ['[Mon Mar  4 09:15:02 2024] x', 0, 'info'],
    "a script's date": ['Mon Mar  4 09:15:02 UTC 2024: x', 0, 'info'],
    "Kubernetes' make": ['+++ [0304 09:15:02] x', 0, 'info'],
    'ginkgo-log.txt': ['[2024-03-04T09:15:02Z] x', 0, 'info'],
    'clusterctl 1.14': ['09:15:02.120455 x', 120.455, 'info'],
    'a step with dropped zeros': ['  STEP: x @ 03/04/24 09:15:02.5', 500, 'info', /^STEP/],
    'a step on a whole second': ['  STEP: x @ 03/04/24 09:15:02', 0, 'info', /^STEP/],
    'a step of Ginkgo 2.0': ['STEP: x 03/04/24 09:15:02.05', 50, 'info', /^STEP/],
    'a coloured step': [
      '  \x1b[1mSTEP:\x1b[0m x \x1b[38;5;243m@ 03/04/24 09:15:02.5\x1b[0m',
      500,
      'info',
      /^STEP: x @/,
    ],
    'a step under GINKGO_TIME_FORMAT': ['  STEP: x @ 2024-03-04T10:15:02.5+01:00', 500, 'info', /^STEP/],
    "a step's time on its own line": ['   @ 03/04/24 09:15:02.5', 500, 'info', /^@/],
    "a node's exit": ['  < Exit [It] x - a.go:1 @ 03/04/24 09:15:02.5 (1m2.3s)', 500, 'info', /^< Exit/],
    'a failure marker': ['  [FAILED] in [It] - a.go:1 @ 03/04/24 09:15:02.5', 500, 'error', /^\[FAILED/],
    'a quoted line': [`> ${KLOG}`, 0.417, 'error'],
    'a line quoted twice': [`> >     ${KLOG}`, 0.417, 'error'],
    'a quoted node entry': ['> > Enter [It] x - a.go:1 @ 03/04/24 09:15:02.5', 500, 'info', /^> Enter/],
    'a line in backticks': [`\`${KLOG}`, 0.417, 'error'],
  };
  for (const [name, [line, offset, severity, message = 'x']] of Object.entries(cases)) {
    it(`reads ${name}`, async () => {
      const [record, extra] = await recordsOf(`${line}\n`);
      assert.equal(extra, undefined);
      assert.deepEqual(Object.keys(record!.instant!), ['time']);
      assert.ok(Math.abs(record!.instant!.time - AT - offset) < 0.002, `off by ${record!.instant!.time - AT - offset}`);
      assert.equal(record!.severity, severity);
      if (typeof message === 'string') assert.equal(record!.message, message);
      else assert.match(record!.message, message);
    });
  }

  for (const line of [
    '-- Boot 0f3c2a --',
    '-- No entries --',
    '-- Journal begins at Mon 2024-03-04 08:00:00 UTC, ends at Mon 2024-03-04 09:30:00 UTC. --',
    '{"ts":12,"msg":"a count"}',
    '{"time":"0001-01-01T00:00:00Z"}',
    'STEP: waiting until 2024-03-04T09:15:02Z',
    'I1399 09:15:02.000417 1 a.go:1] no such month',
    '0000:00:04.0 is a PCI address',
  ]) {
    it(`finds no time in ${line}`, async () => assert.equal((await recordsOf(line))[0]!.instant, undefined));
  }
});

describe('records of several lines', () => {
  const cri = (stream, tag, text) => `2024-03-04T09:15:02.9Z ${stream} ${tag} ${text}`;
  const journal = (text) => `Mar 04 09:15:02 n1 kubelet[7]: ${text}`;
  const value = [`${KLOG} out=<`, '\tone', '\t', '\ttwo', ' > pod="a"'];
  const whole = 'x out=<\n\tone\n\t\n\ttwo\n > pod="a"';
  const stack = ['goroutine 1 [running]:', 'main.f(0x1)', '\t/a.go:9 +0x1d', 'created by main.g', '\t/a.go:3 +0x2'];
  const cases: Record<string, [string[], string[]]> = {
    "klog's value, with an empty line": [
      [...value, KLOG],
      [whole, 'x'],
    ],
    'that value in CRI': [value.map((line) => cri('stderr', 'F', line)), [whole]],
    'that value in the journal': [value.map(journal), [whole]],
    'that value quoted': [value.map((line) => `> ${line}`), [whole]],
    'a stack': [
      ['panic: boom', '', ...stack, 'exit status 2'],
      ['panic: boom', '', stack.join('\n'), 'exit status 2'],
    ],
    'a line that the runtime split': [
      [cri('stderr', 'P', KLOG), cri('stderr', 'P', ' y'), cri('stderr', 'F', 'z'), cri('stderr', 'F', 'next')],
      ['x yz', 'next'],
    ],
    'a piece that looks like a header': [
      [cri('stderr', 'P', `${KLOG} at `), cri('stderr', 'F', '2024-03-04T09:00:00Z sharp')],
      ['x at 2024-03-04T09:00:00Z sharp'],
    ],
    "nothing across the other stream's line": [
      [cri('stdout', 'P', 'half'), cri('stderr', 'F', KLOG), cri('stdout', 'F', 'rest')],
      ['half', 'x', 'rest'],
    ],
    'nothing under a step': [
      ['STEP: a @ 03/04/24 09:15:02', '  INFO: b'],
      ['STEP: a @ 03/04/24 09:15:02', 'INFO: b'],
    ],
    "nothing across journalctl's marker": [
      [journal(KLOG), '-- Boot 0f3c2a --', journal('y')],
      ['x', '-- Boot 0f3c2a --', 'y'],
    ],
  };
  for (const [name, [lines, messages]] of Object.entries(cases)) {
    it(`joins ${name}`, async () => {
      const records = await recordsOf(`${lines.join('\n')}\n`);
      assert.deepEqual(
        records.map(({ message }) => message),
        messages,
      );
    });
  }

  const windows = `kubelet.err.log\r\n${KLOG}\r\nkubelet.exe.log.INFO\r\nI0304 09:00:00.000000    4 a.go:1] y\r\n`;
  for (const [name, bytes] of Object.entries({
    'CRLF and a code page': Buffer.from(windows.replace('kubelet', 'kub\xe9let'), 'latin1'),
    'UTF-16': Buffer.from(`\ufeff${windows}`, 'utf16le'),
  })) {
    it(`reads a Windows log in ${name}`, async () => {
      const timed = (await recordsOf(bytes)).filter(({ format }) => format === 'klog');
      assert.deepEqual(
        timed.map(({ line, message, instant }) => [line, message, Math.floor(instant!.time)]),
        [
          [2, 'x', AT],
          [4, 'y', Date.UTC(2024, 2, 4, 9)],
        ],
      );
    });
  }
});

import assert from 'node:assert/strict';
import { baselineFrom, compareRuns, counterpartOf, normalisedText, Prowlog, whyOf } from '../../../server/src/facade';
import { FAILING } from '../../support/history';
import { fileWith, folderOf, open, recorded, SAMPLE, signatures } from '../../support/open';
import { copyRun, scenarios } from '../../support/scenarios';

const two = (number: number) => String(Math.floor(number)).padStart(2, '0');
const klog = (second: number, text: string, level = 'I', site = 'sync.go') =>
  `${level}0102 10:${two(second / 60)}:${two(second % 60)}.000000 1 ${site}:12] ${text}`;
const repeated = (times: number, text: string, level = 'I') =>
  Array.from({ length: times }, () => klog(30, text, level));
const logOf = (lines: string[], length = 60) => ({
  'manager.log': `${[klog(0, 'Starting'), ...lines, klog(length, 'Stopping')].join('\n')}\n`,
});

async function onlyInRed(red, green) {
  const comparison = await compareRuns(await open(red), await open(green));
  return comparison.onlyInRed.map(({ text, count }) => `${count} ${text}`);
}

async function assertAlike(a: string, b: string) {
  const { changes, onlyInRed, onlyInGreen, slowerSteps } = await compareRuns(await open(a), await open(b));
  assert.deepEqual([...changes, ...onlyInRed, ...onlyInGreen, ...slowerSteps], []);
}

describe('messages that differ', () => {
  it('are the same whether the scan counts them or a later pass does', async () => {
    const counting = new Prowlog({ signatures, willCompare: true });
    const [early, late] = await Promise.all(
      [(folder) => counting.open(folder), open].map(async (read) => {
        const red = await read(recorded('webhook-down'));
        const { changes, onlyInRed, onlyInGreen } = await compareRuns(red, await read(recorded('passing')));
        const differences = [...onlyInRed, ...onlyInGreen].map(({ file, line, text, count }) => [
          file,
          line,
          text,
          count,
        ]);
        return { isCounted: red.files.some(({ scan }) => scan.templates), changes, differences };
      }),
    );
    assert.ok(early.isCounted && early.differences.length > 0);
    assert.deepEqual(late, { ...early, isCounted: false });
  });

  it('ranks errors above news, and counts every record in every format', async () => {
    const red = logOf([
      ...Array.from({ length: 3000 }, (_, n) => klog(30, `"Adopting orphan" pod="web-${n}"`)),
      klog(31, 'controllers/Machine "msg"="Draining node" "node"="a"'),
      '{"ts":1704189632000,"caller":"a.go:1","msg":"Rebalancing shards","v":2}',
      klog(33, '"Ledger is torn" err="checksum differs"', 'E'),
    ]);
    const green = logOf([klog(31, 'controllers/Machine "msg"="Creating node" "node"="a"')]);
    assert.deepEqual(await onlyInRed(red, green), [
      '1 Ledger is torn: checksum differs',
      '3000 Adopting orphan',
      '1 Draining node',
      '1 Rebalancing shards',
    ]);
  });

  it('tells info messages apart by their errors', async () => {
    const saying = (error: string) =>
      logOf([klog(30, '"Requeueing" err="not ready"'), klog(31, `"Requeueing" err="${error}"`)]);
    assert.deepEqual(await onlyInRed(saying('ledger is torn'), saying('not ready')), ['1 Requeueing: ledger is torn']);
  });

  it('shows what is far more frequent, unless the log is only that much longer', async () => {
    const green = logOf(repeated(4, 'Polling'));
    assert.deepEqual(await onlyInRed(logOf(repeated(40, 'Polling')), green), ['40 Polling']);
    assert.deepEqual(await onlyInRed(logOf(repeated(12, 'Polling')), green), []);
    assert.deepEqual(await onlyInRed(logOf(repeated(40, 'Polling'), 600), green), []);
  });

  it('leaves out races at start-up, but not a new error there', async () => {
    const red = logOf([
      klog(1, 'Waiting for the cache'),
      klog(1, 'checks alpha,beta failed', 'I', 'health.go'),
      klog(2, 'Plugin is switched off for good', 'E', 'plugin.go'),
    ]);
    const green = logOf([klog(1, 'checks beta failed', 'I', 'health.go')]);
    assert.deepEqual(await onlyInRed(red, green), ['1 Plugin is switched off for good']);
  });

  it('shows only the problems of a log that the other run lacks, and says that it does', async () => {
    const red = {
      ...logOf([]),
      'extra.log': logOf([klog(30, 'Ledger is torn', 'E'), klog(31, 'Routine')])['manager.log'],
    };
    assert.deepEqual(await onlyInRed(red, logOf([])), ['1 Ledger is torn']);
    const { notes } = await compareRuns(await open(red), await open(logOf([])));
    assert.match(notes.join(), /lacks logs that .* has: extra/);
  });

  it("shows a cause that the passing run has only in another test's cluster", async () => {
    const error = klog(
      50,
      '"Unhandled Error" err="pods \\"a\\" is forbidden: exceeded quota: small, requested: pods=1"',
      'E',
    );
    const runWith = (...struck: string[]) =>
      Object.fromEntries(struck.map((cluster) => [`clusters/${cluster}/manager.log`, logOf([error])['manager.log']]));
    assert.match(
      (await onlyInRed(runWith('scale-a1b2c3', 'upgrade-d4e5f6'), runWith('scale-x9y8z7'))).join(),
      /^2 .*quota/,
    );
    assert.deepEqual(await onlyInRed(runWith('scale-a1b2c3'), runWith('scale-x9y8z7')), []);
  });

  const CAUSES = {
    'webhook-down': 'webhook-refused',
    'quota-exceeded': 'quota-exceeded',
    'etcd-stall': 'etcd-not-answering',
  };
  for (const red of FAILING) {
    it(`leads with the cause of ${red} against each other recorded run`, async () => {
      for (const green of [...FAILING, 'passing'].filter((name) => name !== red)) {
        const { onlyInRed, onlyInGreen } = await compareRuns(await open(recorded(red)), await open(recorded(green)));
        assert.equal(onlyInRed[0].signature, CAUSES[red]);
        for (const { text } of [...onlyInRed, ...onlyInGreen])
          assert.doesNotMatch(text, /poststarthook|addrConn|cannot list/);
      }
    });
  }

  for (const [name, write] of Object.entries(scenarios)) {
    it(`finds none between two runs of ${name}`, async () => {
      const [a, b, c] = [folderOf(), folderOf(), folderOf()];
      [a, b, c].forEach((folder, index) => write(folder, [1, 2, 7][index]));
      await assertAlike(a, b);
      await assertAlike(c, b);
    });
  }
});

describe('a baseline', () => {
  it('lowers the suspects that the passing run has too, unless they are far more frequent', async () => {
    const [usual, novel] = ['Ledger is torn', 'Gizmo is jammed'];
    const green = await open(logOf(repeated(3, usual, 'E')));
    const leaderWith = async (times: number) => {
      const log = logOf([...repeated(times, usual, 'E'), klog(31, novel, 'E')]);
      const red = await open({ ...log, 'finished.json': '{"passed":false}' });
      return [undefined, baselineFrom(red, green)].map(
        (baseline) => whyOf(red, baseline).diagnoses[0].suspects[0].text,
      );
    };
    assert.deepEqual(await leaderWith(5), [usual, novel]);
    assert.deepEqual(await leaderWith(50), [usual, usual]);
  });
});

describe('pairs of files', () => {
  it('are found by role in a renamed copy, and are equal once normalised', async () => {
    for (const original of [SAMPLE, recorded('webhook-down')]) {
      const folder = folderOf();
      const rename = copyRun(original, folder, { shiftSeconds: 40 * 86_400 + 4321, seed: 5 });
      await assertAlike(original, folder);
      const [red, green] = [await open(original), await open(folder)];
      for (const file of red.files.filter(({ name }) => /\.(?:log|txt)$/.test(name))) {
        const other = counterpartOf(red, file.name, green);
        assert.equal(other.name, rename(file.name));
        assert.equal(await normalisedText(red, file), await normalisedText(green, other));
      }
    }
  });

  it("fall back on the same program's log, and never on another's", async () => {
    const red = await open({ 'machines/a-md-0/kubelet.log': 'a\n', 'etcd.log': 'b\n' });
    const green = await open({ 'machines/b-control-plane/kubelet.log': 'a\n', 'machines/b-md-0/kubelet.log': 'a\n' });
    assert.equal(counterpartOf(red, fileWith(red, 'kubelet'), green).name, 'machines/b-md-0/kubelet.log');
    assert.equal(counterpartOf(red, 'etcd.log', green), undefined);
  });

  it('show the end of a large file, and say so', async () => {
    const run = await open({ 'a.log': `${'routine line of some length\n'.repeat(220_000)}the end\n` });
    assert.match(
      await normalisedText(run, run.files[0]),
      /^… [\d,]+ earlier lines left out.*\n(?:.*\n){3}[^]*the end\n$/,
    );
  });
});

// The creation times of the moved objects say when each `Creating` line of a real move was written. They are hidden
// from the estimate here, so that they can judge it. docs/clock.md quotes the figures.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { ATTEMPT } from '../../../server/src/formats/clusterctl';
import { Run } from '../../../server/src/run/run';
import { open } from '../../support/open';

const RUNS = ['passing', 'move-webhook', 'pivot-image', 'proxy-image', 'proxy-image-starved'];

function judged(whole) {
  const files = whole.files.filter(({ scan }) => !scan.structure.dumps?.length);
  const blind = new Run(whole.engine, {}, { ...whole, files, skipped: [], readers: new WeakMap() });
  const dumps = whole.files.flatMap(({ name, scan }) =>
    (scan.structure.dumps ?? []).map((dump) => ({ file: name, ...dump })),
  );
  return files
    .filter(({ name }) => name.endsWith('clusterctl-move.log'))
    .flatMap((file) => {
      const records = [...blind.reader(file).records()];
      const target = file.name.includes('/bootstrap/') ? '/clusters/self-hosted' : '/clusters/bootstrap/';
      return records.flatMap(({ message, instant }, index) => {
        const { verb, kind, name, namespace } = ATTEMPT.exec(message)?.groups ?? {};
        const next = records[index + 1];
        if (verb !== 'Creating' || !next || /^(?:Retrying|Object already)/.test(next.message)) return [];
        const { created } =
          dumps.find(
            (dump) =>
              dump.file.includes(target) && dump.kind === kind && dump.name === name && dump.namespace === namespace,
          ) ?? {};
        // Where a move back never came, the bootstrap cluster's objects are the first ones.
        if (created === undefined || created < records[0].instant.time - 1000) return [];
        // A creation time is cut to the second.
        const holds = instant.estimate.earliest < created + 1000 && created <= next.instant.estimate.latest;
        return [{ holds, error: Math.abs(instant.time - created - 500) }];
      });
    });
}

describe('real moves, without the dumps', () => {
  it('have bounds that hold the time of every creation', async function () {
    this.timeout(120_000);
    const lines = [];
    for (const name of RUNS)
      lines.push(...judged(await open(join(__dirname, `../../eval/runs/cluster-api/${name}.tar.xz`))));
    const errors = lines.map(({ error }) => error).sort((a, b) => a - b);
    const [median, worst] = [errors[errors.length >> 1], errors.at(-1)].map((error) => Math.round(error / 1000));
    assert.deepEqual({ lines: lines.length, median, worst }, { lines: 107, median: 7, worst: 24 });
    assert.deepEqual(
      lines.filter(({ holds }) => !holds),
      [],
    );
  });
});

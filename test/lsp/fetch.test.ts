import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { URI } from 'vscode-uri';
import { essentialsOnly, preferring, usefulFirst } from '../../server/src/prow';
import { readTree } from '../support/bucket';
import { until, withServer } from '../support/lsp';
import { folderOf, SAMPLE } from '../support/open';
import { RUN, useBucket } from '../unit/prow/harness';

describe('a fetched run in the server', () => {
  const world = useBucket();

  it("wants the failed spec's clusters next, and reads files as they land", async () => {
    const { url } = world.bucket.putRun(SAMPLE);
    const { folder } = await world.fetch(url, { plan: essentialsOnly });
    await withServer(folder, async ({ request, uriOf, diagnostics }) => {
      const plan = preferring(usefulFirst(), await request('prowlog/wanted', {}));
      const stages = [
        'self-hosted-r2dfaa/machines/a',
        'bootstrap/resources/self-hosted-o30cqg',
        'bootstrap/logs',
        'quick-start-a1b2c3',
      ].map((place) => plan({ file: `artifacts/clusters/${place}/a.log`, size: 1 }));
      assert.deepEqual(stages, [1, 1, 2, 3]);
      await world.fetch(url);
      await request('prowlog/landed', { uri: uriOf('') });
      await until(() => [...diagnostics].some(([uri, found]) => uri.endsWith('kubelet.log') && found.length > 0));
    });
  });

  it('lists what was left by reason and folder, with sizes', async () => {
    const logs = Array.from({ length: 14 }, (_, at) => [`artifacts/clusters/c${at % 2}/${at}.log`, 'x'.repeat(1000)]);
    const { url } = world.bucket.putRun({ ...RUN, ...Object.fromEntries(logs) });
    const { folder } = await world.fetch(url, { plan: usefulFirst(), budgetBytes: 100 });
    await withServer(folder, async ({ request, uriOf }) => {
      await request('prowlog/scanned', {});
      const below = async (...labels: string[]) => {
        let rows = await request('prowlog/tree', { path: [uriOf('')] });
        for (const label of labels)
          rows = await request('prowlog/tree', { path: rows.find((row) => row.label === label).path });
        return rows;
      };
      const shown = (rows) => rows.map(({ label, description }) => `${label}|${description ?? ''}`).sort();
      assert.deepEqual(shown(await below('Not fetched')), [
        'Binary file or archive|1 file · 7 B',
        'Metrics|1 file · 5 B',
        'Past the size budget|14 files · 14 kB',
      ]);
      assert.deepEqual(shown(await below('Not fetched', 'Past the size budget')), [
        'Fetch these 14 files|',
        'c0|7 files · 7 kB',
        'c1|7 files · 7 kB',
      ]);
      const [{ command, kind }] = await below('Not fetched', 'Binary file or archive');
      assert.deepEqual(
        [kind, command.arguments],
        ['unfetched', [uriOf(''), ['artifacts/clusters/quick-start/pod-logs.tar']]],
      );
      assert.ok(!(await below()).some(({ label }) => label === 'Not read'));
    });
  });
});

describe('links to source', () => {
  const linksIn = async (server, file: string) => {
    const { uri, lines } = await server.open(file);
    const links = await server.request('textDocument/documentLink', { textDocument: { uri } });
    return new Map(
      links.map(({ range: { start, end }, target }) => [
        lines[start.line].slice(start.character, end.character),
        target,
      ]),
    );
  };

  it('lead to the tested version on the web, or to the checkout that is open', async () => {
    const own = '/home/prow/go/src/sigs.k8s.io/cluster-api-provider-aws/test';
    const run = Object.entries(readTree(SAMPLE)).map(([name, content]) => [`ci/${name}`, content]);
    const folder = folderOf({
      ...Object.fromEntries(run),
      'go.mod': 'module sigs.k8s.io/cluster-api-provider-aws/v2\n',
      'test/a.go': '',
    });
    writeFileSync(join(folder, 'ci/build-log.txt'), `${own}/a.go:5\n${own}/gone.go:6\n`, { flag: 'a' });
    await withServer(folder, async (server) => {
      const links = await linksIn(server, 'ci/build-log.txt');
      assert.equal(
        links.get('/home/prow/go/pkg/mod/sigs.k8s.io/cluster-api/test@v1.8.4/framework/machine_helpers.go:221'),
        'https://github.com/kubernetes-sigs/cluster-api/blob/test/v1.8.4/test/framework/machine_helpers.go#L221',
      );
      assert.equal(links.get(`${own}/a.go:5`), `${URI.file(join(folder, 'test/a.go'))}#L5`);
      assert.match(links.get(`${own}/gone.go:6`), /provider-aws\/blob\/afb7890f\w+\/test\/gone\.go#L6$/);
    });
  });
});

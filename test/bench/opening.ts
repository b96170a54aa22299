// The language server while it opens a run of many files and failures, with an editor asking all along.
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { CLI } from '../support/cli';
import { withServer } from '../support/lsp';
import { input, type Input } from './inputs';
import { duration, median, sideBySide, timed, within, type Benchmark, type Row } from './measure';
import type { Server } from './protocol';

const PING_MS = 20;
const MS_PER_TICK = 10;

/** Of all its threads. NaN but on Linux. */
function cpuMsOf({ child }: Server): number {
  const path = `/proc/${child.pid}/stat`;
  const [user, system] = existsSync(path) ? readFileSync(path, 'utf8').split(' ').slice(13).map(Number) : [NaN, NaN];
  return (user + system) * MS_PER_TICK;
}

/** Opens a run as the extension does, which draws the page and the Runs view again after each change. */
async function open(folder: string) {
  const began = performance.now();
  const figures = { firstAnswerMs: NaN, wholeAnswerMs: NaN, silenceMs: 0, cpuMs: NaN };
  await withServer(folder, async (server: Server) => {
    const [{ uri }] = await server.request('prowlog/runs', null);
    const draw = () =>
      Promise.all([server.request('prowlog/answer', { uri }), server.request('prowlog/tree', { path: [uri] })]);
    let drawing: Promise<unknown> = Promise.resolve();
    const changes = server.connection.onNotification('prowlog/changed', () => void (drawing = drawing.then(draw)));
    let isOpening = true;
    const pinging = (async () => {
      for (; isOpening; await pause(PING_MS))
        figures.silenceMs = Math.max(figures.silenceMs, await timed(() => server.request('prowlog/runs', null)));
    })();

    const first = await server.request('prowlog/answer', { uri });
    figures.firstAnswerMs = performance.now() - began;
    assert.ok(first.account, 'The first answer has no failure');
    assert.match(first.answer.partial ?? '', /not read yet/);
    await server.request('prowlog/scanned', {});
    const [whole] = await draw();
    figures.wholeAnswerMs = performance.now() - began;
    assert.equal(whole.answer.partial, undefined);
    // Problems is filled in after that.
    for (let before = -1; before !== server.diagnostics.size; await pause(500)) before = server.diagnostics.size;
    isOpening = false;
    changes.dispose();
    await Promise.all([pinging, drawing]);
    figures.cpuMs = cpuMsOf(server);
  });
  return figures;
}

export function opening(what: string, name: Input): Benchmark {
  return async (runs): Promise<Row[]> => {
    const rounds = [];
    for (let round = 0; round < runs; round++) {
      const [commandLine] = sideBySide(1, [process.execPath, CLI, 'why', input(name)]);
      rounds.push({ ...(await open(input(name))), commandLineMs: commandLine.cpuMs });
    }
    const of = (key: string) => median(rounds.map((round) => round[key]));
    const ratio = of('cpuMs') / of('commandLineMs');
    return [
      {
        ...within(`server, ${what}: the page's first answer`, of('firstAnswerMs'), 2000),
        against: `whole answer ${duration(of('wholeAnswerMs'))}`,
      },
      within(`server, ${what}: longest silence`, of('silenceMs'), 100),
      {
        what: `server, ${what}: CPU`,
        ours: duration(of('cpuMs')),
        against: `why ${duration(of('commandLineMs'))}`,
        ratio: `${ratio.toFixed(2)}×`,
        target: '≤ 1.2×',
        met: Number.isNaN(ratio) ? undefined : ratio <= 1.2,
      },
    ];
  };
}

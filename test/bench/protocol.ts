// The language server, as an editor sees it.
import assert from 'node:assert/strict';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { EDITOR_LIMITS, type TimelineLayout } from '../../server/src/protocol';
import { startServer, withServer } from '../support/lsp';
import { Random } from '../support/scenarios/random';
import { filesIn, input, type Input } from './inputs';
import {
  duration,
  inWords,
  lnavLoading,
  median,
  percentile,
  sideBySide,
  timed,
  within,
  type Benchmark,
  type Row,
} from './measure';

export type Server = Awaited<ReturnType<typeof startServer>>;
type Log = Awaited<ReturnType<typeof openLog>>;
type Ask = () => Promise<unknown>;

const IDLE_SAMPLES = 40;
// As fast as a person moves from one thing to the next.
const THINKING_MS = 20;

/** The largest log that an editor opens whole. */
export function largestOpenable(folder: string): string {
  const sized = filesIn(folder).map((name) => ({ name, size: statSync(join(folder, name)).size }));
  const logs = sized.filter(({ name, size }) => name.endsWith('.log') && size <= EDITOR_LIMITS.bytes);
  return logs.sort((a, b) => b.size - a.size)[0].name;
}

/** Opens the log, and gives the time until its diagnostics come. */
async function openLog(server: Server, folder: string) {
  const name = largestOpenable(folder);
  const text = readFileSync(join(folder, name), 'utf8');
  const began = performance.now();
  const { uri, lines } = await server.open(name, text);
  while (!server.diagnostics.has(uri)) await pause(2);
  const ms = performance.now() - began;
  const names = lines.flatMap((each, line) => {
    const character = each.search(/\b(?:web|md-scale)-\w{6}\b/);
    return character < 0 ? [] : [{ line, character }];
  });
  assert.ok(names.length > 0, `${name} names no object`);
  return { uri, lines, names, ms };
}

/** Each is asked at a new place every time, so that no cache answers it. */
function questions(server: Server, { uri, names }: Log): Record<string, Ask> {
  const random = new Random(1);
  const at = () => ({ textDocument: { uri }, position: random.pick(names) });
  return {
    hover: async () => assert.ok(await server.request('textDocument/hover', at())),
    jump: () => server.request('prowlog/jump', { uri, line: random.pick(names).line, isBrief: true }),
    definition: () => server.request('textDocument/definition', at()),
  };
}

/** A timeline as far as it has come, as the editor draws it. */
async function draw(server: Server, uri: string): Promise<TimelineLayout> {
  await server.request('prowlog/content', { uri });
  return server.request('prowlog/timelineLayout', { uri });
}

export async function drawUntil(
  server: Server,
  uri: string,
  isEnough = ({ isComplete }: TimelineLayout) => isComplete,
) {
  for (; ; await pause(10)) {
    const layout = await draw(server, uri);
    if (isEnough(layout)) return layout;
  }
}

function timelinePages(server: Server, { uri, names }: Log): Record<string, Ask> {
  const random = new Random(2);
  return {
    async 'timeline page'() {
      const { line } = random.pick(names);
      await drawUntil(server, await server.request('prowlog/timeline', { uri, line, endLine: line + 500 }));
    },
  };
}

async function askWhile(
  isGoingOn: (round: number) => boolean,
  asks: Record<string, Ask>,
  note: (name: string, ms: number) => void,
) {
  for (let round = 0; isGoingOn(round); round++) {
    for (const [name, ask] of Object.entries(asks)) {
      note(name, await timed(ask));
      await pause(THINKING_MS);
    }
  }
}

export const latencies =
  (run: string, name: Input): Benchmark =>
  async (runs) => {
    const folder = input(name);
    const times = new Map<string, number[]>();
    const firstDiagnostics: number[] = [];
    const noting = (state: string) => (name: string, ms: number) =>
      times.set(`${name}, ${state}`, [...(times.get(`${name}, ${state}`) ?? []), ms]);
    for (let round = 0; round < runs; round++) {
      await withServer(folder, async (server: Server) => {
        const log = await openLog(server, folder);
        firstDiagnostics.push(log.ms);
        let isScanning = true;
        const scanned = server.request('prowlog/scanned', {}).finally(() => (isScanning = false));
        const [asks, pages] = [questions(server, log), timelinePages(server, log)];
        // Apart, so that a page that waits for the scan does not keep the other questions out of it.
        await Promise.all([asks, pages].map((each) => askWhile(() => isScanning, each, noting('during the scan'))));
        await scanned;
        await askWhile((asked) => asked < IDLE_SAMPLES, { ...asks, ...pages }, noting('idle'));
      });
    }
    const rowOf = ([what, all]: [string, number[]]): Row => ({
      ...within(`${run}, ${what}: 95th percentile of ${all.length}`, percentile(all, 0.95), 50),
      against: `median ${duration(median(all))}, worst ${duration(Math.max(...all))}`,
    });
    return [
      within(`${run}, diagnostics of the file being opened`, median(firstDiagnostics), 300),
      ...[...times].map(rowOf),
    ];
  };

/** Follows a Pod, which every log must be searched for, to its last page. */
async function follow(server: Server, { uri, lines }: Log) {
  const name = /\bweb-\w{6}-\w+-\w{5}\b/.exec(lines.slice(lines.length >> 1).join('\n'))[0];
  await server.request('prowlog/scanned', {});
  const began = performance.now();
  let page: string | undefined = await server.request('prowlog/follow', { uri, name });
  const { sources } = await drawUntil(server, page, (layout) => layout.isComplete || layout.sources.some(Boolean));
  assert.ok(sources.some(Boolean), `Following ${name} found nothing`);
  const firstMs = performance.now() - began;
  while (page) page = (await drawUntil(server, page)).lenses.find(({ title }) => title.endsWith('Later'))?.uri;
  return { firstMs, allMs: performance.now() - began };
}

export const following: Benchmark = async (runs) => {
  const folder = input('large');
  const rounds = [];
  for (let round = 0; round < runs; round++)
    await withServer(folder, async (server: Server) =>
      rounds.push(await follow(server, await openLog(server, folder))),
    );
  const [lnav] = sideBySide(runs, lnavLoading(folder));
  const allMs = median(rounds.map((round) => round.allMs));
  return [
    within('follow, 1 GB: first results', median(rounds.map(({ firstMs }) => firstMs)), 200),
    {
      ...within('follow, 1 GB: all', allMs, lnav.ms / 5),
      against: `lnav ${inWords(lnav)}`,
      ratio: `${(lnav.ms / allMs).toFixed(2)}× faster`,
    },
  ];
};

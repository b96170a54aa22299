// Every feature, once a run has been read: through the editor, the agents' tools and the command line.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { CLI } from '../support/cli';
import { withServer } from '../support/lsp';
import { input, type Input } from './inputs';
import { duration, inWords, median, sideBySide, timed, type Benchmark, type Row } from './measure';
import { drawUntil, largestOpenable, type Server } from './protocol';

type Asks = Record<string, () => Promise<unknown>>;

/** A line in the middle of the run's largest log, and an object of the run. */
interface Subject {
  file: string;
  line: number;
  object: string;
}

function ofEditor(server: Server, uri: string, { file, line, object }: Subject): Asks {
  const { request } = server;
  const log = { uri: server.uriOf(file), line };
  const textDocument = { uri: server.uriOf('build-log.txt') };
  const read = async (view: string) => assert.ok(await request('prowlog/content', { uri: view }));
  const children = (path: string[]) => request('prowlog/tree', { path });
  return {
    'the page': () => request('prowlog/answer', { uri }),
    'Runs view, each section opened': async () => {
      for (const { path } of await children([uri])) await children(path);
    },
    lenses: () => request('textDocument/codeLens', { textDocument }),
    outline: () => request('textDocument/documentSymbol', { textDocument }),
    hover: () => request('textDocument/hover', { textDocument: log, position: { line, character: 0 } }),
    jump: () => request('prowlog/jump', { ...log, isBrief: true }),
    'jump, every log': () => request('prowlog/jump', log),
    silences: () => request('prowlog/silences', log),
    'readable view': async () => read((await request('prowlog/readable', log)).uri),
    'unhealthy objects': async () => read(await request('prowlog/unhealthy', { uri })),
    'timeline page': async () => drawUntil(server, await request('prowlog/timeline', log)),
    'follow an object': async () => drawUntil(server, await request('prowlog/follow', { uri, name: object })),
    picture: () => request('prowlog/picture', { uri }),
    'issue report': () => request('prowlog/report', { uri }),
  };
}

function ofAgent({ request }: Server, { file, line, object }: Subject): Asks {
  const place = `${file}:${line}`;
  const inputs = {
    why: {},
    lines: { place },
    at: { place },
    errors: {},
    search: { text: object },
    object: { name: object },
    files: {},
  };
  const call = (name: string, input: object) => async () => {
    const { text, isError } = await request('prowlog/tool', { name, input, isConfirmed: false });
    assert.ok(!isError, text);
  };
  return Object.fromEntries(Object.entries(inputs).map(([name, input]) => [`tool ${name}`, call(name, input)]));
}

async function subjectOf(server: Server, uri: string, folder: string): Promise<Subject> {
  const file = largestOpenable(folder);
  const [{ lines }] = await Promise.all([server.open(file), server.open('build-log.txt')]);
  const { account } = await server.request('prowlog/answer', { uri });
  return { file, line: lines.length >> 1, object: /^\w+ ([^\s:]+)/.exec(account.stuck[0].text)[1] };
}

function commandsOf(folder: string, { file, line, object }: Subject): Record<string, string[]> {
  return {
    why: ['why', folder],
    'why --markdown': ['why', folder, '--markdown'],
    scan: ['scan', folder],
    at: ['at', folder, `${join(folder, file)}:${line}`],
    objects: ['objects', folder],
    'objects NAME': ['objects', folder, object],
  };
}

export function features(what: string, name: Input, passing: Input): Benchmark {
  return async (runs): Promise<Row[]> => {
    const [folder, green] = [input(name), input(passing)];
    const times = new Map<string, { first: number; again: number }[]>();
    let subject: Subject;
    for (let round = 0; round < runs; round++) {
      await withServer(folder, async (server: Server) => {
        const { uri } = await server.request('prowlog/scanned', {});
        subject = await subjectOf(server, uri, folder);
        const asks = {
          ...ofEditor(server, uri, subject),
          ...ofAgent(server, subject),
          // It comes last, since it changes the ranking.
          'compare, reading the passing run': () => server.request('prowlog/compare', { uri, green }),
        };
        for (const [feature, ask] of Object.entries(asks))
          times.set(feature, [...(times.get(feature) ?? []), { first: await timed(ask), again: await timed(ask) }]);
      });
    }
    const requests = [...times].map(([feature, rounds]) => ({
      what: `${what}: ${feature}`,
      ours: duration(median(rounds.map(({ first }) => first))),
      against: `asked again, ${duration(median(rounds.map(({ again }) => again)))}`,
    }));
    const commands = Object.entries({ ...commandsOf(folder, subject), compare: ['compare', folder, green] });
    const usages = sideBySide(runs, ...commands.map(([, args]) => [process.execPath, CLI, ...args]));
    return [
      ...requests,
      ...commands.map(([command], at) => ({ what: `${what}: prowlog ${command}`, ours: inWords(usages[at]) })),
    ];
  };
}

// The command line, each time from a new process.
import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { buildSync } from 'esbuild';
import { CLI } from '../support/cli';
import { input, INPUTS, type Input } from './inputs';
import { duration, inWords, lnavLoading, sideBySide, type Benchmark, type Row, type Usage } from './measure';

const NO_MEMORY = 'not measured: install GNU time';

const prowlog = (...args: string[]) => [process.execPath, CLI, ...args];

function faster(what: string, ours: Usage, lnav: Usage, times: number): Row {
  const ratio = lnav.ms / ours.ms;
  const [against, target] = [`lnav ${inWords(lnav)}`, `≥ ${times}× faster`];
  return { what, ours: inWords(ours), against, ratio: `${ratio.toFixed(2)}× faster`, target, met: ratio >= times };
}

function atMost(what: string, ours: Usage, name: string, other: Usage, times: number): Row {
  const ratio = ours.ms / other.ms;
  const [against, target] = [`${name} ${inWords(other)}`, `≤ ${times}×`];
  return { what, ours: inWords(ours), against, ratio: `${ratio.toFixed(2)}×`, target, met: ratio <= times };
}

function memory(what: string, ours: Usage, name: string, other: Usage, times: number): Row {
  const ratio = ours.megabytes / other.megabytes;
  const target = `≤ ${Number(times.toFixed(2))}×`;
  if (Number.isNaN(ratio)) return { what, ours: NO_MEMORY, target };
  const [mine, theirs] = [ours, other].map(({ megabytes }) => `${megabytes.toFixed(0)} MB`);
  return { what, ours: mine, against: `${name} ${theirs}`, ratio: `${ratio.toFixed(2)}×`, target, met: ratio <= times };
}

function besideLnav(what: string, command: string, name: Input, times: number): Benchmark {
  return async (runs) => {
    const [ours, lnav] = sideBySide(runs, prowlog(command, input(name)), lnavLoading(input(name)));
    return [faster(what, ours, lnav, times)];
  };
}

/** The floor is bundled and given its literals, so that it spends nothing on starting that we do not. */
function besideFloor(what: string, name: Input, floorName: string, times: number): Benchmark {
  return async (runs) => {
    const [folder, outfile, anchorsFile] = [input(name), join(INPUTS, 'floor.cjs'), join(INPUTS, 'anchors.json')];
    buildSync({ entryPoints: [join(__dirname, 'floor.ts')], outfile, bundle: true, platform: 'node' });
    const catalogue = JSON.parse(readFileSync(join(dirname(CLI), 'catalogue.json'), 'utf8'));
    const anchors = catalogue.flatMap(({ patterns }) => patterns.flatMap((pattern) => pattern.anchors));
    writeFileSync(anchorsFile, JSON.stringify([...new Set(anchors)]));
    const [ours, floor] = sideBySide(runs, prowlog('scan', folder), [
      process.execPath,
      outfile,
      name,
      folder,
      anchorsFile,
    ]);
    return [atMost(what, ours, floorName, floor, times)];
  };
}

function peak(what: string, ours: Usage, limit: number): Row {
  const target = `≤ ${limit.toFixed(0)} MB`;
  if (Number.isNaN(ours.megabytes)) return { what, ours: NO_MEMORY, target };
  return { what, ours: `${ours.megabytes.toFixed(0)} MB`, target, met: ours.megabytes <= limit };
}

export const COMMANDS: Record<string, Benchmark> = {
  wide: besideLnav('why, wide run of 20 copies', 'why', 'wide20', 3),
  async wider(runs) {
    const what = 'why, wide run of 100 copies';
    const [twenty, hundred] = [input('wide20'), input('wide100')];
    const [why, scan, narrow] = sideBySide(
      runs,
      prowlog('why', hundred),
      prowlog('scan', hundred),
      prowlog('why', twenty),
    );
    return [
      atMost(what, why, '20 copies', narrow, 5),
      atMost(what, why, 'scan', scan, 1.3),
      peak(`${what}: peak memory`, why, 500),
    ];
  },
  async failures(runs) {
    const inputs = ['failed50', 'failed500', 'failed1000'] as const;
    const [few, many, most] = sideBySide(runs, ...inputs.map((name) => prowlog('why', input(name))));
    return [
      atMost('why, 500 failed specs', many, '50', few, 10),
      atMost('why, 1,000 failed specs', most, '500', many, 2),
    ];
  },
  async list(runs) {
    const [ours] = sideBySide(runs, prowlog('scan', input('list')));
    return [{ ...peak('scan, 49 MB YAML List: peak memory', ours, 490), against: inWords(ours) }];
  },
  async scan(runs) {
    const [ours, lnav] = sideBySide(runs, prowlog('scan', input('large')), lnavLoading(input('large')));
    return [faster('scan, 1 GB', ours, lnav, 4), memory('scan, 1 GB: peak memory', ours, 'lnav', lnav, 1 / 3)];
  },
  async why(runs) {
    const what = 'why, 1 GB failing run';
    const [ours, lnav] = sideBySide(runs, prowlog('why', input('failing')), lnavLoading(input('failing')));
    return [faster(what, ours, lnav, 4), memory(`${what}: peak memory`, ours, 'lnav', lnav, 1 / 3)];
  },
  storm: besideLnav('scan, 300 MB retry storm, new objects in nearly every retry', 'scan', 'storm', 1),
  'steady-storm': besideLnav('scan, 300 MB retry storm of 2,000 Pods', 'scan', 'steadyStorm', 1),
  gzipped: besideLnav('scan, 1 GB gzipped', 'scan', 'gzipped', 4),
  yaml: besideFloor('scan, 20,000 YAML files', 'yaml', 'js-yaml', 2),
  ginkgo: besideFloor('scan, 100 MB Ginkgo log', 'ginkgo', 'strip and filter', 3),
  junit: besideFloor('scan, 50 MB JUnit', 'junit', 'saxes', 2.5),
  async small(runs) {
    const [ours, node] = sideBySide(runs * 3, prowlog('why', input('small')), [process.execPath, '-e', '0']);
    const limit = node.ms * 3 + 200;
    const row = atMost('why, 1 MB run', ours, 'node', node, 3);
    return [{ ...row, target: `≤ 3× + 200 ms = ${duration(limit)}`, met: ours.ms <= limit }];
  },
  async compare(runs) {
    const compare = prowlog('compare', input('failing'), input('large'));
    const [ours, lnav] = sideBySide(runs, compare, lnavLoading(input('large')));
    return [faster('compare, two 1 GB runs', ours, lnav, 1)];
  },
  async huge(runs) {
    const [ten, one] = sideBySide(runs, prowlog('scan', input('huge')), prowlog('scan', input('large')));
    return [atMost('scan, 10 GB', ten, '1 GB', one, 12), memory('scan, 10 GB: peak memory', ten, '1 GB', one, 2)];
  },
};

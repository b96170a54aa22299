import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { retime } from '../retime';
import type { Log } from '../writers/log';
import type { Run } from '../writers/run';

export type Component = 'etcd' | 'kube-apiserver' | 'kube-controller-manager' | 'kube-scheduler';

const RECORDED = join(__dirname, '../../../fixtures/recorded/passing');
const LOGS = join(RECORDED, 'artifacts/clusters/bootstrap/logs/kube-system');
/** The recorded control plane was up after 10 s, and stopped after 24 s. */
const START_UP = 10;
const LENGTH = 24;
/** The errors and warnings that are not tied to start-up. */
const COMPLAINT = /addrConn.createTransport|transport: http2Server|watchlist request|object has been modified/;

/** Each record, with the seconds from the recording's start to its first time. */
function recordedLines(component: Component) {
  const start: number = JSON.parse(readFileSync(join(RECORDED, 'started.json'), 'utf8')).timestamp * 1000;
  const records = readFileSync(join(LOGS, component, `${component}.log`), 'utf8')
    .trimEnd()
    .split(/\n(?=[IWEF]\d{4} |\{")/);
  return records.map((text) => {
    const seconds: number[] = [];
    retime(text, start, (second) => (seconds.push(second), second));
    const fraction = /(?<=:\d\d\.|"ts":\d{10})[\d.]+/.exec(text)?.[0].replace('.', '') ?? '';
    return { text, start, offset: ((seconds[0] ?? start) - start) / 1000, fraction: Number(`0.${fraction}1`) };
  });
}

/**
 * Fills a log with a real, healthy component's output: its start-up at `from`, the rest spread out until `to`, and its
 * harmless complaints again and again throughout.
 */
export function fillWithNoise(run: Run, log: Log, component: Component, from: number, to: number): void {
  const lines = recordedLines(component);
  const put = (at: number, { text, start, offset, fraction }: (typeof lines)[number]) =>
    log.line(
      at + fraction,
      retime(text, start, (second) => run.start + (at - offset) * 1000 + second - start),
    );
  const stretch = (to - from - START_UP) / (LENGTH - START_UP);
  for (const line of lines)
    put(from + Math.floor(Math.min(line.offset, START_UP) + Math.max(line.offset - START_UP, 0) * stretch), line);
  const complaints = lines.filter(({ text }) => COMPLAINT.test(text));
  if (complaints.length > 0) for (const at of run.every(25, from + 30, to)) put(at, run.random.pick(complaints));
}

import type { Dump } from '../formats/structure';
import type { RunFile } from './run-file';

/** A `manifest` says what someone asked for and `metrics` are numbers, so neither tells of an event. */
export type FileKind = 'log' | 'test-output' | 'report' | 'dump' | 'manifest' | 'metrics';

const wasInACluster = ({ uid, created, conditions, phase }: Dump) =>
  uid !== undefined || created !== undefined || phase !== undefined || conditions.length > 0;

export function kindOf({ name, scan: { structure, timedRecords } }: RunFile): FileKind {
  if (structure.report) return structure.isDocument ? 'report' : 'test-output';
  if (name.endsWith('build-log.txt') || structure.harness) return 'test-output';
  if (structure.dumps?.length) {
    const isDescribed = structure.dumps.some(({ events }) => events);
    return isDescribed || structure.dumps.some(wasInACluster) ? 'dump' : 'manifest';
  }
  if (timedRecords > 0 || structure.isDocument) return 'log';
  return /(?:^|\/)metrics[^/]*\.txt$|\.prom$/.test(name) ? 'metrics' : 'log';
}

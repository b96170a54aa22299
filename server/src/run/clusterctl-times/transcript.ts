import { readBlocks } from '../../formats/blocks';
import { ATTEMPT, OPENING_LINE, type ClusterctlCommand } from '../../formats/clusterctl';
import { basisOf } from '../../formats/stamp';
import { COMPRESSED_ENDING } from '../../formats/packing';
import { whereaboutsOf } from '../layout';
import type { RunFile } from '../run-file';

/** `forward` is from the bootstrap cluster to the one that it made. */
export type Direction = 'forward' | 'back';

export interface Entry {
  readonly line: number;
  readonly lineCount: number;
  readonly message: string;
}

/** What one run of clusterctl printed. The log is opened for appending, so it may hold several. */
export interface Transcript {
  readonly command: ClusterctlCommand;
  readonly entries: readonly Entry[];
  /** The cluster that the log is filed under: for a move, its source. */
  readonly cluster: string | undefined;
  readonly namespace: string | undefined;
  readonly direction: Direction | undefined;
}

const LARGEST_LOG = 16 * 2 ** 20;
const FILE_NAME = new RegExp(String.raw`(?:^|/)clusterctl-(move|init|upgrade|delete)\.log(?:${COMPRESSED_ENDING})?$`);

/** Metal3 files its moves under `<name>-bootstrap` and `<name>-pivot`. */
export const isBootstrap = (cluster: string) => /(?:^|-)bootstrap$/.test(cluster);

/** The command whose log this is, if it needs placing. It reads nothing. */
export function commandOf({ name, scan }: RunFile): ClusterctlCommand | undefined {
  const command = (FILE_NAME.exec(name)?.[1] as ClusterctlCommand | undefined) ?? scan.hints.clusterctl;
  if (!command || scan.structure.report || scan.structure.isDocument || scan.bytes > LARGEST_LOG) return undefined;
  const isDated = scan.blocks.some(({ ranges }) => ranges.some(({ earliest }) => basisOf(earliest) !== 'timeOfDay'));
  return isDated ? undefined : command;
}

export function transcriptsOf(file: RunFile, command: ClusterctlCommand): Transcript[] {
  const runs: Entry[][] = [];
  let hasBegun = false;
  readBlocks(file.source, {
    record({ line, lineCount, message }) {
      // A killed run leaves half a line, which the next run's first line completes.
      const opens = OPENING_LINE[command]?.test(message) ?? false;
      if (runs.length === 0 || (opens && hasBegun)) runs.push([]);
      hasBegun ||= opens || ATTEMPT.test(message);
      runs.at(-1)?.push({ line, lineCount, message });
    },
  });
  const { cluster, namespace } = whereaboutsOf(file.name);
  const direction = cluster === undefined ? undefined : isBootstrap(cluster) ? 'forward' : 'back';
  return runs.map((entries) => ({
    command,
    entries,
    cluster,
    namespace: namespace ?? namespaceOf(entries),
    direction,
  }));
}

/** The Cluster's own, since an identity's Secret is moved from another namespace. */
function namespaceOf(entries: readonly Entry[]): string | undefined {
  const objects = entries.map(({ message }) => ATTEMPT.exec(message)?.groups).filter((each) => each?.['namespace']);
  return (objects.find((each) => each?.['kind'] === 'Cluster') ?? objects[0])?.['namespace'];
}

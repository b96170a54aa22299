import type { Placement } from '../log-reader';
import type { Run } from '../run';
import type { RunFile } from '../run-file';

export const placementOf: (run: Run, file: RunFile) => Placement | undefined = () => undefined;

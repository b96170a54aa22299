// These measure the ranking on faults that it was not built for. Do not tune it to them.
import type { Scenario } from '../truth';
import { cloudQuota, twoFailures, unheardOfError } from './cloud';
import { failedPreKubeadmCommand, kindNeverStarted, oomKilledController } from './nodes';

export const heldOut: Record<string, Scenario> = {
  a: cloudQuota,
  b: unheardOfError,
  c: failedPreKubeadmCommand,
  d: oomKilledController,
  e: twoFailures,
  f: kindNeverStarted,
};

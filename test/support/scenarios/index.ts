import { capaPivot } from './reported/capa-pivot';
import { capdSlowMachine } from './reported/capd-slow-machine';
import { capzWindowsImage } from './reported/capz-windows-image';
import { kindImageDigest } from './reported/kind-image-digest';
import { machinePoolSilence } from './reported/machine-pool-silence';

/** Runs modelled on public failure reports. */
export const scenarios = { capzWindowsImage, capaPivot, capdSlowMachine, machinePoolSilence, kindImageDigest };

export { copyRun } from './copy-run';
export { heldOut } from './held-out';
export { kindImageChange, kindImageDigestGreen } from './reported/kind-image-digest';
export { simulateMove } from './simulate-move';

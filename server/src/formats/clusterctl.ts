// What clusterctl prints. Up to Cluster API 1.13 its lines carry no time, so their order is all that there is.

export type ClusterctlCommand = 'move' | 'init' | 'upgrade' | 'delete';

/** The first line of each run of a command. Some lines of configuration may come before it. */
export const OPENING_LINE: Readonly<Partial<Record<ClusterctlCommand, RegExp>>> = {
  move: /Performing move\.\.\.$/,
  init: /Installing the clusterctl inventory CRD$/,
  upgrade: /Performing upgrade\.\.\.$/,
};

/** One try at creating or deleting an object. */
export const ATTEMPT = /^(?<verb>Creating|Deleting) (?<kind>\w+)="(?<name>[^"]+)"(?: Namespace="(?<namespace>[^"]*)")?/;
export const RETRY = /^(?:Operation failed, r|R)etrying with backoff/;

const MOVING = /^(?:Performing move\.\.\.|(?:Discovering|Moving) Cluster API objects|Deleting objects from the source)/;
const MOVED_OBJECT = /^(?:Creating|Deleting) \w*(?:Cluster|Machine|Kubeadm)(?:Set|Config|Deployment)?="\S+ Namespace="/;

/** The command that a line near the top of a file shows it to be the log of. An excerpt may begin anywhere. */
export function commandShownBy(message: string): ClusterctlCommand | undefined {
  if (MOVING.test(message) || MOVED_OBJECT.test(message)) return 'move';
  return (['init', 'upgrade'] as const).find((command) => OPENING_LINE[command]?.test(message));
}

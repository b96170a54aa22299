// kubectl describe, Cluster API's events.log and the phases of clusterctl.
import { anyOf, line, mark, re, record, scope, type Rule } from './rules';

const badReason = anyOf(
  re`Err\w++`,
  re`\w*?(?:BackOff|Error|Failed)`,
  re`Failed\w++`,
  'OOMKilled|Evicted|InvalidImageName|ContainerCannotRun|DeadlineExceeded|Unschedulable',
);
const healthyWhenTrue =
  'Ready|ContainersReady|Initialized|PodScheduled|PodReadyToStartContainers|Available|Progressing';
const healthyWhenFalse = re`(?:Memory|Disk|PID)Pressure|NetworkUnavailable|ReplicaFailure`;
const phases = anyOf(
  'Performing move',
  '(?:Discovering|Moving) Cluster API objects',
  'Pausing the source (?:cluster|ClusterClasses)',
  'Waiting for all resources to be ready to move',
  'Creating objects in the target cluster',
  'Deleting objects from the source cluster',
  'Resuming the target (?:cluster|ClusterClasses)',
);

export const reports: Rule[] = [
  line(
    re`(${phases}|\[(?:New|Updated) Event\]|(?:Conditions|Events|(?:Init )?Containers|Volumes):$)`,
    [scope.heading],
    'info-fields',
  ),
  record('error', re`((?:[Rr]eason|Status):) ++(?=${badReason}$)`, scope.key),
  record('error', re`(Exit Code:) ++(?=[1-9])`, scope.key),
  record('warning', re`(State:|Status:|Ready:|Restart Count:)  ++(?=(?:Waiting|Pending|False|[1-9]\d*+)$)`, scope.key),
  record(
    'warning',
    re`(?=(?:${healthyWhenTrue})  ++(?:False|Unknown)\b|(?:${healthyWhenFalse})  ++(?:True|Unknown)\b)`,
  ),
  record('warning', re`(Warning  ++\w++)`, mark('warning')),
  record('info', re`(Normal)  ++(\w++)`, scope.label, scope.key),
  line(re`(?=Type  ++(?:Reason|Status)\b|----  ++---)`, [], 'ansi', scope.label),
  // Prose has colons too: a key is aligned, indented, or alone on its line.
  line(
    re`((?<=  |\t)[A-Za-z][\w./-]*+:(?= |$)|[A-Z][\w-]*+(?: [A-Z][\w-]*+){0,3}:(?=  |$))`,
    [scope.key],
    'info-fields',
  ),
];

// The parts of a miniature Cluster API run. Times are seconds after 09:00 on one day.
import { dump } from 'js-yaml';

export const NAMESPACE = 'red-x7k2pq';
export const [START, WAIT, DEADLINE] = [330, 600, 1200];
export const MANAGER_LOG =
  'artifacts/clusters/bootstrap/logs/capi-system/capi-controller-manager/capi-controller-manager-77689f6746-q4zrb/manager.log';

export const at = (second) => Date.UTC(2024, 2, 4, 9) + second * 1000;
export const iso = (second) => new Date(at(second)).toISOString().replace('.000', '');
export const STARTED = { 'started.json': JSON.stringify({ timestamp: at(0) / 1000 }) };

export const klog = (second, text, level = 'E') =>
  `${level}0304 ${iso(second).slice(11, 19)}.000000       1 a.go:1] ${text}\n`;

/** The same record every 20 s. */
export const repeated = (from, to, text, level = 'E') =>
  Array.from({ length: Math.floor((to - from) / 20) + 1 }, (_, index) => klog(from + index * 20, text, level)).join('');

export function buildLog(message = 'Timed out after 600.000s.') {
  const time = (second) => `03/04/24 ${iso(second).slice(11, 19)}`;
  return `Running Suite: e2e
------------------------------
• [FAILED] [${DEADLINE - START}.000 seconds]
Suite [It] scales
/src/a_test.go:1

  Timeline >>
  STEP: Creating namespace ${NAMESPACE} @ ${time(START)}
  STEP: Waiting for the machines @ ${time(WAIT)}
  << Timeline

  [FAILED] ${message}
  In [It] at: /src/a_test.go:9 @ ${time(DEADLINE)}
------------------------------
`;
}

/** One file, as Cluster API's framework dumps an object. A condition's `since` is in seconds. */
export function dumpOf(
  kind,
  name,
  { conditions = [], owner, metadata, spec, status, cluster = 'bootstrap', namespace = NAMESPACE },
) {
  const object = {
    apiVersion: 'cluster.x-k8s.io/v1beta2',
    kind,
    metadata: {
      name,
      namespace,
      uid: `${cluster}-${namespace}`,
      ...(owner && { ownerReferences: [owner] }),
      ...metadata,
    },
    ...(spec && { spec }),
    status: {
      conditions: conditions.map(({ since = WAIT, ...rest }) => ({ ...rest, lastTransitionTime: iso(since) })),
      ...status,
    },
  };
  return {
    [`artifacts/clusters/${cluster}/resources/${namespace}/${kind}/${name}.yaml`]: dump(object, { lineWidth: -1 }),
  };
}

// What an editor's common questions rest on, worked out before they are asked.
import { episodesByFileOf } from '../evidence/episodes';
import { outcomeOf } from '../run/failures';
import { unhealthyObjectsOf } from '../run/objects/unhealthy';
import { logsOf, type Run } from '../run/run';
import { testsOf } from '../run/tests';
import { mapping, type Work } from '../turns';
import { findingsOf, unknownErrorsOf } from './findings';
import { repeatedLogsOf } from './timeline/copies';
import { untimedLogsOf } from './timeline/logs';
import { whyOf } from './why/diagnose';

/** In order of dependence, so that no step has to work out another's result without pausing. */
const AT_ONCE: readonly ((run: Run) => unknown)[] = [(run) => run.clock, testsOf, outcomeOf];
const IN_TURNS = [
  logsOf,
  episodesByFileOf,
  whyOf,
  findingsOf,
  unknownErrorsOf,
  unhealthyObjectsOf,
  untimedLogsOf,
  repeatedLogsOf,
];

/** No answer depends on it: what it leaves undone is done by the first question that needs it. */
export function* preparing(run: Run): Work {
  yield* mapping(AT_ONCE, (derive) => derive(run));
  for (const derived of IN_TURNS) yield* derived.work(run);
}

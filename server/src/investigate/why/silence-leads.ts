import { endsInOrder, isFatal, lastWordsOf } from '../../evidence/exits';
import { isObject, lastLoggedOf, programsOf, type Program } from '../../evidence/programs';
import { gistOf, sentenceOf } from '../../formats/gist';
import { namesIn } from '../../formats/names';
import { MINUTE, SECOND } from '../../formats/stamp';
import { append } from '../../group';
import { duration, shortTime } from '../../run/clock/instant';
import { titleOf } from '../../run/objects/object-index';
import { ownershipOf } from '../../run/ownership';
import { perRunInTurns } from '../../run/run';
import type { Test } from '../../run/tests';
import { applying, feature, type Feature } from './features';
import type { Lead } from './lead';
import type { Scope } from './scope';
import { silenceOfProgram, type Silence } from './silence';
import type { Trail, Waypoint } from './trail';

const LAST_LINES = 20;
// The silence must be this many times the log's longest pause, and the log old enough to show its habits.
const UNUSUAL = 4;
const STEADY = 5 * MINUTE;
const SHORTEST = 15 * SECOND;
// A Pod that the kubelet runs by itself logs only when something happens.
const QUIET_PROGRAM = /^(?:kube-|etcd|audit|coredns)/;

function leadOf(
  { run, window }: Scope,
  { program, log, from, hasEnded }: Silence,
  features: Feature[],
  waypoint?: Waypoint,
): Lead {
  const topic = `silence ${program.component}`;
  const length = duration((window?.to ?? from) - from);
  const said = `${program.component} logged nothing from ${shortTime(from)} until the failure, ${length} later`;
  return {
    ...{ topic, causeKey: topic, signature: undefined, episode: undefined, callees: [], since: from },
    features: [feature('silence', said), ...features],
    waypoints: waypoint ? [waypoint] : [],
    present: () => {
      const last = hasEnded ? log.recordAt(log.file.scan.lineCount) : log.nearest(from);
      const wasStopped = endsInOrder(run, log.file, last?.line);
      return {
        file: log.file.name,
        line: last?.line ?? 1,
        at: last?.instant,
        text: last ? sentenceOf(gistOf(last.format, last.message)) : '',
        words: undefined,
        title: `${program.component} ${wasStopped ? 'shut down at' : 'logged nothing after'} ${shortTime(from)}`,
        explanation: wasStopped
          ? 'Its last lines tell of a shutdown, and no log shows that it or a replacement ran again before the failure. Whatever it manages stands still until it is back.'
          : 'A process that is killed or frozen, or whose node goes away, writes no last error. Whatever it manages stands still until it is back.',
        next: `Look at its Pod's last state and at its node's kubelet and kernel logs around ${shortTime(from)}.`,
      };
    },
  };
}

function whyNeeded({ party, owes, call }: Waypoint): string {
  if (owes && isObject(owes.party))
    return `It had work to do: ${titleOf(owes.party)} ${owes.trouble.work?.words ?? ''}`;
  if (call) return 'Calls to it got no answer';
  return `${isObject(party) ? titleOf(party) : 'It'} had stopped reporting`;
}

/** The Pods' programs whose last lines name a test's objects. */
export const lastWorkOf = perRunInTurns(function* (run) {
  const byTest = new Map<Test, { program: Program; name: string }[]>();
  for (const program of programsOf(run).all) {
    const [file] = program.files.toSorted((a, b) => (run.reader(b).span?.to ?? 0) - (run.reader(a).span?.to ?? 0));
    const isService = program.pod === undefined && program.machine !== undefined;
    if (!file?.scan.timedRecords || isService || QUIET_PROGRAM.test(program.component)) continue;
    const names = namesIn(
      run
        .reader(file)
        .rawLines(Math.max(1, file.scan.lineCount - LAST_LINES), LAST_LINES + 1)
        .reverse()
        .join('\n'),
    );
    for (const test of ownershipOf(run).testsNamed(names))
      append(byTest, test, {
        program,
        name: names.find((name) => ownershipOf(run).testsNamed([name]).includes(test)) ?? '',
      });
    yield;
  }
  return byTest;
});

/** A busy log that ends around the failed step, while others go on. */
function endsOddly({ run, window }: Scope, { log, from, hasEnded }: Silence): boolean {
  if (!window || !hasEnded || lastLoggedOf(run) < window.to || endsInOrder(run, log.file)) return false;
  if (from - (log.span?.from ?? from) < STEADY) return false;
  const pauses = log.file.scan.silences;
  const isTimely = from >= window.from - Math.max(MINUTE, (window.to - window.from) / 4);
  return (
    isTimely && window.to - from >= Math.max(SHORTEST, ...pauses.map((pause) => UNUSUAL * (pause.to - pause.from)))
  );
}

export function silenceLeads(scope: Scope, trail: Trail): Lead[] {
  const needed = trail.all.flatMap((waypoint) => {
    const { silence, call } = waypoint;
    const features = applying(
      feature('stuckObject', () => whyNeeded(waypoint)),
      feature('ongoing', silence?.hasEnded ? 'Its log ends there' : 'It logged again only after the failure'),
      call && feature('explainsCall', 'A call that the failure depends on needs it'),
    );
    // If the log ends on a fatal error, that error is the lead and the silence is not.
    return silence &&
      !(silence.hasEnded && lastWordsOf(scope.run, silence.program).some((words) => isFatal(scope.run, words)))
      ? leadOf(scope, silence, features, waypoint)
      : [];
  });
  const { test } = scope;
  const cutShort = (test ? (lastWorkOf(scope.run).get(test) ?? []) : []).flatMap(({ program, name }) => {
    const silence = silenceOfProgram(scope, program);
    const features = [
      feature('testName', `Its last lines name ${name}, one of the test's objects`),
      feature('inWindow', 'Its log ends there, while others go on'),
    ];
    return silence && endsOddly(scope, silence) ? leadOf(scope, silence, features) : [];
  });
  return [...needed, ...cutShort];
}

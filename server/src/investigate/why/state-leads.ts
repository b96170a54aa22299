// Leads from the state of the objects on the trail. A finalizer or a pause leaves no error in any log.
import { episodeAt, episodesOf } from '../../evidence/episodes';
import { endsInOrder, lastWordsOf } from '../../evidence/exits';
import { isObject, programsOf } from '../../evidence/programs';
import { CONTROLLER_MANAGER, SCHEDULER } from '../../formats/dumps/unclaimed';
import { gistOf, sentenceOf } from '../../formats/gist';
import { templateOf } from '../../formats/template';
import { titleOf, type KubeObject } from '../../run/objects/object-index';
import { conditionInWords, saysWhy, type TimedCondition } from '../../run/objects/state';
import { perRun } from '../../run/run';
import { applying, feature, type Feature } from './features';
import { wordingOf, type Lead, type Presentation } from './lead';
import { BARE_CONDITION } from './nature';
import type { Scope } from './scope';
import { explainsCall, tieToWaypoint } from './ties';
import type { Trail, Waypoint } from './trail';
import { blockerOf } from './trouble';

type Told = Pick<Lead, 'topic' | 'since'> & { readonly features: Feature[]; readonly present: () => Presentation };

const TRACEBACK = /^Traceback \(most recent call last\):/;
/** A program may add a hint or two below the line that says why it exits. */
const CLOSING_RECORDS = 3;
const FATAL_WORD = /\b(?:FATAL|PANIC|ERROR)\b/;

function wordsOfCondition(object: KubeObject, condition: TimedCondition) {
  const { type, reason = '', nature } = condition;
  if (type === 'Finalizer') {
    return {
      title: `The finalizer ${reason} holds up the deletion of ${titleOf(object)}`,
      explanation:
        'An object that is being deleted stays until each of its finalizers is removed. Only the controller that added this one will remove it.',
      next: `Find the controller that owns ${reason}, and check that it runs and what it logged about ${object.name}.`,
    };
  }
  if (nature === 'hold') {
    return {
      title: `${titleOf(object)} is paused`,
      explanation:
        'Its controller leaves a paused object alone, and reports no error. Whatever waits for it waits in vain.',
      next: 'Find who paused it. Its managedFields name the writer, and clusterctl move pauses a Cluster while it works.',
    };
  }
  return {
    title: `${titleOf(object)} has ${conditionInWords(condition)}`,
    explanation: undefined,
    next: `Follow ${object.name} through the logs of the controller that manages it.`,
  };
}

/** The file and line of each condition that a specific or a muted signature matches. */
const knownConditionsOf = perRun(
  (run) =>
    new Set(
      episodesOf(run).flatMap(({ state, signature, stretches }) =>
        state?.condition && (signature?.isMuted ?? !signature?.broad)
          ? `${stretches[0].source.name} ${state.condition.line}`
          : [],
      ),
    ),
);

function ofCondition({ run }: Scope, object: KubeObject, { trouble }: Waypoint): Told | undefined {
  const [condition] = trouble.conditions;
  if (!condition) return undefined;
  const { nature, message, reason, type, textLine, at } = condition;
  // If a signature matches the condition, its episode is the lead, or there is none if the signature calls it harmless.
  if (knownConditionsOf(run).has(`${object.file} ${condition.line}`) && nature !== 'hold') return undefined;
  const text = message?.replace(/\s+/g, ' ') || (reason ?? type);
  const what =
    nature === 'hold'
      ? feature('hold', 'It keeps the object waiting, and needs no error to do so')
      : saysWhy(condition) && !blockerOf(trouble)
        ? feature('statedReason', "It is the object's own account of what is wrong")
        : BARE_CONDITION;
  return {
    topic: `condition ${object.kind} ${type === 'Finalizer' ? text : templateOf(conditionInWords(condition))}`,
    since: at?.time,
    features: applying(
      what,
      nature !== 'hold' && blockerOf(trouble) && feature('blocks', 'It is what the object waits for'),
    ),
    present: () => ({
      ...wordsOfCondition(object, condition),
      file: object.file,
      line: textLine,
      text,
      words: type === 'Finalizer' ? text : undefined,
      at,
    }),
  };
}

function ofUnclaimedWork({ run }: Scope, object: KubeObject, { trouble: { work } }: Waypoint): Told | undefined {
  if (!work || work.isLate) return undefined;
  const { program = `the controller of ${object.kind} objects`, line, words } = work;
  // The default scheduler and the controller manager always exist. A Pod may name another scheduler that does not.
  const mayNotExist = work.program !== undefined && program !== SCHEDULER && program !== CONTROLLER_MANAGER;
  return {
    topic: `unclaimed ${program}`,
    since: undefined,
    features: [
      mayNotExist
        ? feature('absentProgram', 'It asks for a program that never answered')
        : feature('unclaimedWork', 'It is work that was never done'),
    ],
    present: () => ({
      ...{ file: object.file, line, at: undefined, words: undefined },
      text: run.reader(object.source).rawLines(line, 1)[0]?.trim().slice(0, 300) ?? '',
      title: `${titleOf(object)} ${words}`,
      explanation: `This is work for ${program}. It was not running, could not see the object, or could not write to it.`,
      next: `Check that ${program} runs in this cluster, and read the end of its log.`,
    }),
  };
}

/** A container that exits with an error has usually said why, though in no form that marks an error. */
function ofLastLine({ run }: Scope, pod: KubeObject, { trouble }: Waypoint): Told | undefined {
  const exited = trouble.conditions.find(
    ({ nature, status, reason }) => nature === 'container' && status === 'Terminated' && reason !== 'OOMKilled',
  );
  const container = exited?.type.split(' ')[1];
  const programs = programsOf(run).ofParty(pod);
  const program =
    programs.length === 1 ? programs[0] : programs.find(({ component }) => component.split('/').at(-1) === container);
  const file = program?.files.findLast(({ scan }) => scan.records > 0);
  if (!exited || !program || !file || endsInOrder(run, file)) return undefined;
  // Python's "Traceback (most recent call last):" leaves the error to the last line.
  if (lastWordsOf(run, program).some(({ stretches }) => !TRACEBACK.test(stretches[0].complaint.sentence)))
    return undefined;
  const records = run
    .reader(file)
    .recordsOf(file.scan.blocks.length - 1)
    .filter(({ message }) => /[a-z]{3}/i.test(message));
  const last = records.slice(-CLOSING_RECORDS).findLast(({ message }) => FATAL_WORD.test(message)) ?? records.at(-1);
  // A line that is marked as information is no complaint, and one that a signature knows is judged by that.
  if (last?.format !== 'plain' || episodeAt(run, last)?.signature) return undefined;
  const sentence = sentenceOf(gistOf(last.format, last.message));
  return {
    topic: ` ${templateOf(sentence)}`,
    since: last.instant?.time,
    features: [
      feature(
        'lastLine',
        last === records.at(-1) ? 'It is the last line of its log' : 'It is the last error in its log',
      ),
      feature('exited', `Its container ended with ${exited.message?.split(':')[0] ?? 'an error'}`),
    ],
    present: () => ({
      ...wordingOf(undefined, { sentence, words: undefined, captures: {} }),
      file: last.file,
      line: last.line,
      at: last.instant,
    }),
  };
}

export function stateLeads(scope: Scope, trail: Trail): Lead[] {
  return trail.all.flatMap((waypoint) => {
    const object = waypoint.party;
    if (!isObject(object)) return [];
    const told = [ofCondition, ofUnclaimedWork, ofLastLine].flatMap((of) => of(scope, object, waypoint) ?? []);
    const ties =
      told.length === 0
        ? []
        : applying(
            tieToWaypoint(trail, waypoint),
            feature('ongoing', `${titleOf(object)} was still in trouble when it was dumped`),
            explainsCall(waypoint),
          );
    return told.map((each) => ({
      ...each,
      ...{ causeKey: each.topic, signature: undefined, episode: undefined, waypoints: [waypoint], callees: [] },
      features: [...each.features, ...ties],
    }));
  });
}

// Who wrote each log. A Pod or a machine that was never dumped is still known by its logs.
import { append } from '../group';
import { hull, endsOf, type Interval } from '../run/clock/instant';
import { kindOf } from '../run/file-kind';
import { whereaboutsOf, type Whereabouts } from '../run/layout';
import { nearest, objectsOf, type KubeObject } from '../run/objects/object-index';
import { perRun, perRunInTurns, type Run } from '../run/run';
import type { RunFile } from '../run/run-file';
import type { Work } from '../turns';

/** One container, one service of a machine, or one log that stands alone. */
export interface Program extends Whereabouts {
  /** Its logs: copies of one another, or one for each restart. */
  readonly files: RunFile[];
  /** Its Pod, or its Machine and Node, where those were dumped. */
  readonly objects: readonly KubeObject[];
}

/** What can be in trouble: an object, or a program whose object was not dumped. */
export type Party = KubeObject | Program;

export const isObject = (party: Party): party is KubeObject => 'dump' in party;
export const partiesOf = (program: Program): readonly Party[] =>
  program.objects.length > 0 ? program.objects : [program];
export const nameOf = (party: Party) =>
  isObject(party) ? party.name : (party.pod ?? party.machine ?? party.component);

const IS_MACHINE = /Machine$|^Node$/;
// A machine's other logs, such as kube-apiserver.log, are of programs that merely run on it.
const SERVICE_OF_MACHINE = /^(?:kubelet|journal|containerd|crio|docker|systemd|kern|serial|cloud-init|boot)/;

export const isOfMachine = ({ pod, machine, component }: Whereabouts) =>
  pod === undefined && machine !== undefined && SERVICE_OF_MACHINE.test(component);

class ProgramIndex {
  readonly all: Program[] = [];
  private readonly byFile = new Map<RunFile, Program>();
  private readonly byPod = new Map<string, Program[]>();
  private readonly byMachine = new Map<string, Program[]>();
  private readonly byObject = new Map<KubeObject, Program[]>();
  private readonly spans = new Map<Program, Interval | undefined>();

  constructor(private readonly run: Run) {}

  *fill(): Work<this> {
    yield* objectsOf.work(this.run);
    const known = new Map<string, Program>();
    for (const file of this.run.files.filter((each) => kindOf(each) === 'log' && !each.scan.structure.isDocument)) {
      const where = whereaboutsOf(file.name);
      const { cluster, namespace, pod, machine, component } = where;
      const key = [cluster, pod === undefined ? (machine ?? file.name) : `${namespace ?? ''}/${pod}`, component].join(
        '/',
      );
      const program = known.get(key) ?? this.add(where);
      known.set(key, program);
      program.files.push(file);
      this.byFile.set(file, program);
      if (machine !== undefined && !this.on(machine).includes(program)) append(this.byMachine, machine, program);
      yield;
    }
    return this;
  }

  private add(where: Whereabouts): Program {
    const { cluster, namespace, pod, machine, component } = where;
    const objects =
      pod === undefined
        ? this.machineNamed(isOfMachine(where) ? machine : undefined)
        : objectsOf(this.run)
            .named(pod)
            .filter((each) => each.kind === 'Pod' && (namespace ?? each.namespace) === each.namespace);
    const own = pod === undefined ? objects : nearest(objects, cluster);
    const program = { cluster, namespace, pod, machine, component, files: [], objects: own };
    this.all.push(program);
    if (pod !== undefined) append(this.byPod, pod, program);
    for (const object of program.objects) append(this.byObject, object, program);
    return program;
  }

  /** The Machine, infrastructure machine and Node that a folder of logs is named after. */
  machineNamed(name: string | undefined): KubeObject[] {
    return name === undefined
      ? []
      : objectsOf(this.run)
          .named(name)
          .filter(({ kind }) => IS_MACHINE.test(kind));
  }

  of(file: RunFile): Program | undefined {
    return this.byFile.get(file);
  }

  inPod(name: string): readonly Program[] {
    return this.byPod.get(name) ?? [];
  }

  /** A machine's services, and the containers whose logs were collected from it. */
  on(machine: string): readonly Program[] {
    return this.byMachine.get(machine) ?? [];
  }

  ofParty(party: Party): readonly Program[] {
    return isObject(party) ? (this.byObject.get(party) ?? []) : [party];
  }

  /** From its first record to its last. */
  spanOf(program: Program): Interval | undefined {
    if (!this.spans.has(program))
      this.spans.set(program, hull(program.files.flatMap((file) => endsOf(this.run.reader(file).span))));
    return this.spans.get(program);
  }
}

export const programsOf = perRunInTurns((run) => new ProgramIndex(run).fill());

/** When the last of the programs' logs ends. */
export const lastLoggedOf = perRun((run) => {
  const programs = programsOf(run);
  return programs.all.reduce(
    (latest, program) => Math.max(latest, programs.spanOf(program)?.to ?? -Infinity),
    -Infinity,
  );
});

import { baselineFrom, isAlsoInPassing, type Run } from '../../facade';
import type { Context } from '../context';
import type { FollowedRun } from '../followed-run';
import { code } from '../markdown';

/** The passing run that each run has been compared with. It is a run of the workspace, so it stays current. */
export class Baselines {
  private readonly greenByRoot = new Map<string, FollowedRun | undefined>();

  constructor(private readonly context: Context) {
    context.baselineOf = (run) => {
      const green = this.readGreenOf(run);
      return green && baselineFrom(run, green);
    };
    context.hoverSections.push((at) => {
      const green = this.readGreenOf(at.run);
      return green && isAlsoInPassing(at.run, green, at)
        ? `This also happens in the passing run ${code(green.name)}, so it ranks lower among suspects.`
        : undefined;
    });
  }

  /** Closing the passing run forgets it. */
  greenOf({ root }: Pick<Run, 'root'>): FollowedRun | undefined {
    const green = this.greenByRoot.get(root);
    return green && this.context.workspace.all.includes(green) ? green : undefined;
  }

  private readGreenOf(red: Run): Run | undefined {
    const green = this.greenOf(red)?.current;
    return green?.pending.files === 0 ? green : undefined;
  }

  set(red: FollowedRun, green: FollowedRun | undefined): void {
    this.greenByRoot.set(red.root, green);
    this.context.workspace.emit('change');
  }

  /** For a comparison that a reload brought back. A baseline that the user has chosen or forgotten since stays so. */
  restore(red: FollowedRun, green: FollowedRun): void {
    if (!this.greenByRoot.has(red.root)) this.set(red, green);
  }
}

import { count, duration, inTurns, minuteInWords, oneLine, outcomeOf, whyOf, type Run, type Why } from '../../facade';
import type { TreeNode } from '../../protocol';
import type { Feature } from '../context';
import type { FollowedRun } from '../followed-run';
import type { Workspace } from '../workspace';
import { failureNodes, unhealthyNodes } from './failures';
import { fileNodes } from './files';
import { findingNodes } from './findings';
import type { Node } from './node';
import { unreadNodes } from './unread';

const VERDICT_ICON = {
  passed: ['pass', 'testing.iconPassed'],
  failed: ['error', 'testing.iconFailed'],
  unknown: ['question'],
} as const;

const UNREAD_ICON = ['circle-large-outline'] as const;

export const serveTree: Feature = (context) => {
  const { channel, workspace } = context;
  channel.handle('prowlog/tree', async ({ path }) => {
    const [uri, ...keys] = path;
    if (uri === undefined) return workspace.all.map((run) => rowOfRun(workspace, run));
    const followed = workspace.all.find((run) => run.uri === uri);
    await followed?.start();
    const run = followed?.current;
    if (!run) return [];
    const why = await inTurns(whyOf.work(run, context.baselineOf(run)));
    const nodes = keys.reduce(
      (siblings, key) => siblings.find((node) => node.key === key)?.children?.() ?? [],
      sectionsOf(run, why),
    );
    // Two findings can begin on one line, and the editor refuses two rows with one id.
    return nodes
      .filter((node, index) => nodes.findIndex(({ key }) => key === node.key) === index)
      .map((node) => rowOf(workspace, run, path, node));
  });
  return {};
};

function sectionsOf(run: Run, why: Why): Node[] {
  const { notes, verdict } = why;
  if (run.files.length === 0 && run.pending.files > 0) return [];
  const noteNodes = notes.map((note): Node => ({
    key: note,
    label: oneLine(note),
    tooltip: oneLine(note, 600),
    icon: ['info'],
  }));
  return [
    ...noteNodes,
    ...failureNodes(run, why),
    ...findingNodes(run, verdict === 'unknown' && run.pending.files === 0),
    ...unhealthyNodes(run),
    ...fileNodes(run),
    ...unreadNodes(run),
  ];
}

function rowOf(
  workspace: Workspace,
  run: Run,
  parent: readonly string[],
  { key, place, words, children, isExpanded, ...shown }: Node,
): TreeNode {
  const state = children ? (isExpanded ? 'expanded' : 'collapsed') : 'none';
  return {
    ...shown,
    path: [...parent, key],
    link: place && { ...workspace.link(run, place), ...(words && { words }) },
    children: state,
  };
}

function rowOfRun(workspace: Workspace, followed: FollowedRun): TreeNode {
  const { uri, root, name, current: run } = followed;
  const isActive = followed === workspace.active;
  // Runs side by side are mostly of one job, and are told apart by their pull requests and dates.
  const sharesJob = workspace.all.some((other) => other !== followed && other.name.title === name.title);
  const [label, rest] = sharesJob ? [name.short, name.title] : [name.title, name.short];
  const describe = (result: string | undefined) => [result, rest !== label && rest].filter(Boolean).join(' · ');
  const row = {
    label,
    path: [uri],
    kind: run?.job.origin ? 'fetchedRun' : 'run',
    children: isActive ? 'expanded' : 'collapsed',
  } as const;
  if (!run) {
    const icon = name.result === 'passed' || name.result === 'failed' ? VERDICT_ICON[name.result] : UNREAD_ICON;
    return { ...row, description: describe(name.result), tooltip: `${name.full}\n${oneLine(root, 400)}`, icon };
  }
  const { verdict, failures } = outcomeOf(run);
  const { buildId, started, finished } = run.job;
  const tests = failures.filter(({ test }) => test).length;
  const result = tests > 0 ? `${count(tests, 'test')} failed` : (name.result ?? 'no verdict');
  const isReading = run.pending.files > 0;
  const when =
    started &&
    `Started ${minuteInWords(started)}${finished && finished >= started ? `, ran for ${duration(finished - started)}` : ''}`;
  return {
    ...row,
    description: describe(isReading ? `${count(run.pending.files, 'file')} to scan` : result),
    tooltip: [name.full, when, buildId && `Build ${oneLine(buildId)}`, oneLine(root, 400)].filter(Boolean).join('\n'),
    icon: isReading ? ['loading~spin'] : VERDICT_ICON[verdict],
  };
}

import {
  count,
  fill,
  findingsOf,
  groupBy,
  oneLine,
  shortLabelOf,
  tallyOf,
  unknownErrorsOf,
  type Finding,
  type Run,
  type Sighting,
} from '../../facade';
import { paged, type Node } from './node';

const ICON = {
  error: ['error', 'problemsErrorIcon.foreground'],
  warning: ['warning', 'problemsWarningIcon.foreground'],
  info: ['info', 'problemsInfoIcon.foreground'],
} as const;

const keyOf = ({ file, line }: Sighting) => `${file}:${line}`;

function bySignature(run: Run, findings: readonly Finding[]): Node[] {
  return [...groupBy(findings, ({ signature }) => signature.id)].map(([id, alike]) => {
    const [{ signature, level, title, subject, captures }] = alike;
    const records = alike.reduce((sum, finding) => sum + finding.count, 0);
    const others = new Set(alike.map((finding) => finding.subject ?? subject)).size - 1;
    const files = new Set(alike.map(({ file }) => file)).size;
    return {
      key: id,
      label: oneLine(title) + (others > 0 ? ` (and ${others} more)` : ''),
      description: `${count(records, 'line')} in ${count(files, 'file')}`,
      tooltip: `${oneLine(title)}\n\n${oneLine(fill(signature.explanation, captures), 800)}`,
      icon: signature.role === 'noise' ? ['circle-slash'] : ICON[level],
      children: () =>
        paged(alike, (finding) => ({
          key: keyOf(finding),
          label: shortLabelOf(run, finding.file),
          description: oneLine([tallyOf(finding), others > 0 && finding.subject].filter(Boolean).join(' · ')),
          tooltip: [oneLine(keyOf(finding), 400), oneLine(finding.sentence, 600), finding.excuse]
            .filter(Boolean)
            .join('\n\n'),
          place: finding,
        })),
    };
  });
}

export function findingNodes(run: Run, isExpanded: boolean): Node[] {
  const findings = findingsOf(run);
  const problems = findings.filter(({ level }) => level !== 'info');
  const others = findings.filter(({ level }) => level === 'info');
  const unknown = unknownErrorsOf(run);
  const harmless: Node = {
    key: 'harmless',
    label: 'Not among the suspects',
    description: String(others.length),
    icon: ['circle-slash'],
    children: () => bySignature(run, others),
  };
  const unknownNode = (error: Sighting): Node => ({
    key: keyOf(error),
    // Most sentences begin alike, as with "Reconciler error: failed to".
    label: oneLine(error.words || error.sentence, 140),
    description: `${shortLabelOf(run, error.file)} · ${tallyOf(error)}`,
    tooltip: `${oneLine(keyOf(error), 400)}\n\n${oneLine(error.sentence, 800)}`,
    place: error,
  });
  const nodes: (Node | false)[] = [
    {
      key: 'findings',
      label: 'Findings',
      description: problems.length > 0 ? String(problems.length) : 'none that matter',
      icon: ['search'],
      isExpanded,
      children:
        findings.length > 0
          ? () => [...bySignature(run, problems), ...(others.length > 0 ? [harmless] : [])]
          : undefined,
    },
    unknown.length > 0 && {
      key: 'unknown',
      label: 'Errors that no signature knows',
      description: String(unknown.length),
      icon: ['question'],
      children: () => paged(unknown, unknownNode),
    },
  ];
  return nodes.filter((node) => node !== false);
}

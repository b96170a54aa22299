import { oneLine, type Run } from '../../facade';
import { paged, type Node } from './node';

export function unreadNodes(run: Run): Node[] {
  const { skipped } = run;
  const row = ({ file, reason }: (typeof skipped)[number]): Node => ({
    key: file,
    label: oneLine(file),
    description: oneLine(reason),
    tooltip: `${oneLine(file, 400)}\n\n${oneLine(reason, 400)}`,
    place: run.file(file) && { file, line: 1 },
  });
  if (skipped.length === 0) return [];
  return [
    {
      key: 'unread',
      label: 'Not read',
      description: String(skipped.length),
      icon: ['eye-closed'],
      children: () => paged(skipped, row),
    },
  ];
}

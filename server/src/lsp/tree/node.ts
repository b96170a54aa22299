import type { Place } from '../../facade';
import type { TreeNode } from '../../protocol';

/** A row of the Runs view, whose children are worked out only when it is opened. */
export interface Node extends Omit<TreeNode, 'path' | 'children' | 'link'> {
  /** Tells it from its siblings, and stays the same as the run changes. */
  readonly key: string;
  readonly place?: Place | undefined;
  /** What is meant at that place, should its line hold many things. */
  readonly words?: string | undefined;
  readonly children?: (() => Node[]) | undefined;
  readonly isExpanded?: boolean;
}

const MOST_ROWS = 200;

/** Long lists go on under a last row, so that none is cut and none is slow. */
export function paged<T>(items: readonly T[], toNode: (item: T, index: number) => Node, start = 0): Node[] {
  const end = start + MOST_ROWS;
  const rows = items.slice(start, end).map((item, index) => toNode(item, start + index));
  if (items.length <= end) return rows;
  return [
    ...rows,
    { key: 'more', label: `${items.length - end} more`, icon: ['ellipsis'], children: () => paged(items, toNode, end) },
  ];
}

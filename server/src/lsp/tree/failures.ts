import { oneLine, outcomeOf, type Run } from '../../facade';
import { paged, type Node } from './node';

export function failureNodes(run: Run): Node[] {
  return paged(outcomeOf(run).failures, (failure, index) => ({
    key: `failure ${index}`,
    label: oneLine(failure.test?.name ?? failure.message),
    place: failure,
  }));
}

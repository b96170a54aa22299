import { basisOf } from '../stamp';
import type { Spec, TimedSpan } from '../structure';
import { failureSpans } from './failure';

/** In a document one line can hold a spec's whole output, so it is known only to lie within the spec. */
export function documentSpans(specs: readonly Spec[]): TimedSpan[] {
  return specs.flatMap(({ line, endLine, start, end, failures }) => {
    const slack = start !== undefined && end !== undefined && basisOf(start) === basisOf(end) ? end - start : 0;
    const whole =
      start === undefined ? [] : [{ line, endLine, stamp: start, slack: Math.max(0, slack), of: 'its spec' }];
    return [...whole, ...failureSpans(failures)];
  });
}

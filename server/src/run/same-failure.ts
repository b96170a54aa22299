import { withoutVariables } from '../formats/template';
import type { Failure } from './failures';

/** Equal for two failures, of one run or of two, whose decisive lines differ only in ids, times and addresses. */
export function sameFailureKey({ message }: Pick<Failure, 'message'>): string {
  return withoutVariables(message).replace(/\s+/g, ' ').trim();
}

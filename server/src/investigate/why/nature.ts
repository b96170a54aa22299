// What a piece of evidence is, apart from where and when it shows.
import { isOngoing, type Course } from '../../evidence/course';
import type { Episode } from '../../evidence/episode';
import { isError } from '../../formats/headers/header';
import type { Run } from '../../run/run';
import type { Signature } from '../../signatures/signature';
import { feature, type Feature } from './features';

export const BARE_CONDITION = feature('bareCondition', 'It says that the object is unwell, and not why');

/**
 * The signature by which an episode is judged. `transient` noise that lasted gives way to the next signature that
 * matched: a forbidden list is harmless while a scheduler starts, and a cause if it goes on.
 */
export function signatureFor(run: Run, { signature, stretches }: Episode, course: Course): Signature | undefined {
  if (signature?.role !== 'noise' || !signature.transient || !isOngoing(course) || course.is === 'final')
    return signature;
  const others = stretches[0].complaint.context.flatMap((id) => run.engine.signatures.get(id) ?? []);
  const muted = others.find(({ isMuted }) => isMuted);
  return (
    muted ??
    others.filter(({ role }) => role !== 'noise').sort((a, b) => Number(a.broad ?? 0) - Number(b.broad ?? 0))[0]
  );
}

/** A fallback such as "Reconciler error" knows only who failed. The error after its colon is what counts. */
export const isWrapper = (signature: Signature | undefined, sentence: string) =>
  signature?.broad === true && signature.role === 'symptom' && sentence.includes(': ');

export function natureOf(signature: Signature | undefined, { stretches, state }: Episode): Feature {
  const { severity, sentence } = stretches[0].complaint;
  if (signature?.role === 'cause') {
    // A transient cause counts for less, as a broad one does: if a connection is still refused, something else is down.
    return (signature.broad ?? signature.transient)
      ? feature('broadCause', 'It is an error of a known kind')
      : feature('knownCause', 'It is a known cause of failures');
  }
  if (signature && state?.isPast === false) return BARE_CONDITION;
  if (signature && !(isWrapper(signature, sentence) && isError(severity)))
    return feature('symptom', 'It is a known symptom of something else');
  if (isError(severity)) return feature('unknownError', 'It is an error that no signature knows');
  return feature(
    'warning',
    severity === 'warning'
      ? 'It is a warning that no signature knows'
      : 'It reads as trouble, though it is not logged as an error',
  );
}

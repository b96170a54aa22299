// What the order of a failure's own output shows. It often has no times, and then nothing else can.
import type { Episode } from '../../evidence/episode';
import { firstLineOf, lastLineOf } from '../../evidence/stretches';
import { unescape } from '../../formats/clean';
import { feature, type Feature } from './features';
import type { Scope } from './scope';

const SUCCESS = /\.go:\d+: Successfully /;
const MOST_LINES = 500;
const TELLING_CHARACTERS = 30;

/** A step's error that no signature knows, and that came after the line which decided the step. */
function afterDecisiveLine({ test, failure }: Scope, { signature, stretches }: Episode): Feature | undefined {
  const isLater = stretches.every((each) => each.source.name === failure.file && firstLineOf(each) > failure.endLine);
  return !test && !signature && !failure.isWholeRun && isLater
    ? feature('afterwards', 'It was printed after the line that decided the failure')
    : undefined;
}

/** A Go test that polls prints each call that fails, and then that its wait has succeeded. */
function beforeSuccess({ run, test, failure }: Scope, { stretches }: Episode): Feature | undefined {
  const stretch = stretches.findLast(({ source }) => source.name === failure.file);
  if (!test || !stretch) return undefined;
  const line = lastLineOf(stretch);
  if (line > failure.line || failure.line - line > MOST_LINES) return undefined;
  // A report may keep all of it on one line.
  const text = unescape(
    run
      .reader(stretch.source)
      .rawLines(line, failure.line - line + 1)
      .join('\n'),
  );
  const from = text.lastIndexOf(stretch.complaint.words?.slice(-TELLING_CHARACTERS) ?? '\0');
  const to = text.lastIndexOf(failure.message.slice(0, TELLING_CHARACTERS));
  return SUCCESS.test(text.slice(Math.max(0, from), to < 0 ? undefined : to))
    ? feature('recovered', 'The test reported a success after it')
    : undefined;
}

export const orderFeature = (scope: Scope, episode: Episode): Feature | undefined =>
  scope.hasPrinted(episode) && !scope.isInText(episode)
    ? (afterDecisiveLine(scope, episode) ?? beforeSuccess(scope, episode))
    : undefined;

import type { Diagnostic } from 'vscode-languageserver/node';
import { append, headlineOf, oneLine, whyOf, type Diagnosis, type Place, type Run, type Why } from '../../facade';
import type { Context } from '../context';

const MOST_SUSPECTS = 3;
const MOST_RELATED = 6;

const indexes = new WeakMap<Why, Map<string, Diagnosis[]>>();

/** The diagnoses whose failure or leading suspects lie in a file. */
function diagnosesIn(why: Why, file: string): readonly Diagnosis[] {
  let byFile = indexes.get(why);
  if (!byFile) {
    indexes.set(why, (byFile = new Map<string, Diagnosis[]>()));
    for (const diagnosis of why.diagnoses) {
      const places = diagnosis.suspects.slice(0, MOST_SUSPECTS).flatMap((suspect) => [suspect, ...suspect.alsoIn]);
      for (const name of new Set([diagnosis.failure, ...places].map((place) => place.file)))
        append(byFile, name, diagnosis);
    }
  }
  return byFile.get(file) ?? [];
}

/** A failure leads to its suspects; a suspect to its failure and to the other places where it shows. */
export function relatedInformationOf(
  context: Context,
  run: Run,
  { file, line }: Place,
): Pick<Diagnostic, 'relatedInformation'> {
  // The ranking needs the whole run.
  if (run.pending.files > 0) return {};
  const isHere = (place: Place) => place.file === file && place.line === line;
  const related = diagnosesIn(whyOf(run, context.baselineOf(run)), file).flatMap(
    ({ failure, suspects }): [Place, string][] => {
      const leading = suspects.slice(0, MOST_SUSPECTS);
      if (!failure.isWholeRun && failure.file === file && failure.firstLine <= line && line <= failure.endLine) {
        return leading.map((suspect, index) => [suspect, `Suspect ${index + 1}: ${suspect.title}`]);
      }
      const rank = leading.findIndex((suspect) => isHere(suspect) || suspect.alsoIn.some(isHere));
      const suspect = leading[rank];
      if (!suspect) return [];
      const ofFailure: [Place, string][] = failure.isWholeRun
        ? []
        : [[failure, `Suspect ${rank + 1} for: ${headlineOf(failure)}`]];
      // Only the suspect's main place lists the rest, so that Problems stays short.
      return isHere(suspect)
        ? [...ofFailure, ...suspect.alsoIn.map((place): [Place, string] => [place, 'The same cause'])]
        : [[suspect, 'The same cause']];
    },
  );
  const relatedInformation = related
    .filter(([place]) => !isHere(place))
    .slice(0, MOST_RELATED)
    .map(([place, message]) => {
      const link = context.workspace.link(run, place);
      const position = { line: link.line, character: 0 };
      return { location: { uri: link.uri, range: { start: position, end: position } }, message: oneLine(message) };
    });
  return relatedInformation.length > 0 ? { relatedInformation } : {};
}

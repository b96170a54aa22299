import * as z from 'zod/mini';
import { cutAround } from '../../facade';
import { Citer, readPlace } from '../cite';
import { defineTool, described, optionalCount } from '../tool';

const [USUAL_BEFORE, USUAL_AFTER, MOST] = [5, 15, 100];
const LONGEST_LINE = 500;
const PIECE = /[^]{1,2500}/g;

export const lines = defineTool({
  name: 'lines',
  title: 'Read lines of a CI artifact',
  description:
    "The lines around a place in one of the run's files, with their numbers. It also reads compressed files and archives' members.",
  input: {
    place: described(
      z.string(),
      'file:line, as the other tools cite it. The end of the path is enough, if it is unique.',
    ),
    before: optionalCount(`How many lines before it. By default ${USUAL_BEFORE}.`, MOST),
    after: optionalCount(`How many lines after it. By default ${USUAL_AFTER}.`, MOST),
  },
  async answer({ run: location, place, before = USUAL_BEFORE, after = USUAL_AFTER }, host) {
    const run = await host.open(location);
    const citer = new Citer(run);
    const { file, line } = readPlace(run, place);
    const { lineCount } = file.scan;
    const [first, last] = [Math.max(1, line - before), Math.min(lineCount, line + after)];
    const texts = citer.lines({ file: file.name, line: first, endLine: last });
    const rows = texts.flatMap((text, at) => {
      const number = first + at;
      if (number !== line) return [`${number}: ${cutAround(text, undefined, LONGEST_LINE)}`];
      return (text.match(PIECE) ?? ['']).map((piece, index) => `${number}${index === 0 ? '>' : '+'} ${piece}`);
    });
    const isCut = texts.some((text, at) => first + at !== line && text.length > LONGEST_LINE);
    return {
      rows: [`${citer.place({ file: file.name, line })}, with lines ${first} to ${last} of ${lineCount}`, ...rows],
      notes: [isCut && 'Long lines lost their middle. The line that is asked for is given up to 120,000 characters.'],
    };
  },
});

import { posix } from 'node:path';
import { oneLine, whereaboutsOf, type MarkedPage, type MarkedSpan } from '../facade';
import type { MarkedText, PageMark } from '../protocol';

/** An editor can scroll, so its lists are long. */
export const LAYOUT = { width: 92, most: 200 };
const LONGEST_LABEL = 56;

/** A link needs no whole path. */
function shortened(span: MarkedSpan): MarkedSpan {
  if (!span.place || span.isLabelled) return span;
  const { file, line } = span.place;
  const { component, machine, pod, cluster } = whereaboutsOf(file);
  const instance = (machine ?? pod)?.split('.')[0]?.split('-').at(-1) ?? cluster;
  const isLog = /\.(?:log|txt)$/.test(file);
  const label = isLog ? [component, instance].filter(Boolean).join(' · ') : posix.join(...file.split('/').slice(-2));
  return { ...span, text: `${oneLine(label, LONGEST_LABEL)}, line ${line}` };
}

export function markedTextOf(whole: MarkedPage): MarkedText {
  const page = whole.map((spans) => spans.map(shortened));
  const marks = page.flatMap((spans, line) => {
    let end = 0;
    return spans.flatMap(({ text, look, place, url, run }): PageMark[] => {
      const start = end;
      end += text.length;
      return text.trim() !== '' && (look ?? place ?? url ?? run) ? [{ line, start, end, look, place, url, run }] : [];
    });
  });
  return {
    text: page
      .map(
        (spans) =>
          `${spans
            .map(({ text }) => text)
            .join('')
            .trimEnd()}\n`,
      )
      .join(''),
    marks,
  };
}

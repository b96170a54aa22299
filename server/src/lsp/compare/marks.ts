import type { MarkedPage } from '../../facade';
import type { MarkedText, PageMark } from '../../protocol';

/** An editor can scroll, so its lists are long. */
export const LAYOUT = { width: 110, most: 200 };

export function markedTextOf(page: MarkedPage): MarkedText {
  const marks = page.flatMap((spans, line) => {
    let end = 0;
    return spans.flatMap(({ text, look, place, url }): PageMark[] => {
      const start = end;
      end += text.length;
      return text.trim() !== '' && (look ?? place ?? url) ? [{ line, start, end, look, place, url }] : [];
    });
  });
  return { text: page.map((spans) => `${spans.map(({ text }) => text).join('')}\n`).join(''), marks };
}

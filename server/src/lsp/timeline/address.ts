import { around, oneLine, shortTime, UserError, type PageAnchor, type TimelineQuery } from '../../facade';
import { TIMELINE_KIND } from '../../protocol';
import { viewAddressOf, viewUri, type ViewAddress } from '../views';

interface PageParams {
  readonly query: TimelineQuery;
  readonly anchor: PageAnchor;
}

export function pageUri(root: string, query: TimelineQuery, anchor: PageAnchor = {}): string {
  const at = anchor.after?.time ?? anchor.before?.time ?? (anchor.isLast ? query.to : query.from);
  // A slash would end the title, and a final `.json` would choose the language.
  const subject = query.object === undefined ? 'Timeline' : `${oneLine(query.object, 60).replace(/.*\//, '')} timeline`;
  const isNarrowed = Boolean(query.severity) || Boolean(query.text) || Boolean(query.files?.length);
  const title = [subject, at !== undefined && shortTime(at), isNarrowed && '(narrowed)'].filter(Boolean).join(' ');
  return viewUri(title, { kind: TIMELINE_KIND, root, params: { query, anchor } satisfies PageParams });
}

/** A page around `time` if the window holds it, and else the window's first. */
export function pageUriAround(root: string, query: TimelineQuery, time: number | undefined): string {
  const isInside = time !== undefined && time >= (query.from ?? time) && time <= (query.to ?? time);
  return pageUri(root, query, isInside ? around(time) : {});
}

export const isTimeline = (uri: string) => viewAddressOf(uri)?.kind === TIMELINE_KIND;

export function addressOf(uri: string): ViewAddress<PageParams> {
  if (!isTimeline(uri)) throw new UserError('This is not a timeline. Use "Show timeline" first.');
  return viewAddressOf(uri) as ViewAddress<PageParams>;
}

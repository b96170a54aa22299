import { URI } from 'vscode-uri';
import type { Place } from '../facade';
import { VIEW_SCHEME, type Link } from '../protocol';

/** What a virtual document's URI says. Its title is the last part of the path. */
export interface ViewAddress<Params = unknown> {
  readonly kind: string;
  /** The path of its run. */
  readonly root: string;
  readonly params: Params;
}

/** A kind of read-only document. */
export interface View<Params> {
  content(address: ViewAddress<Params>, uri: string, signal: AbortSignal): Promise<string>;
  /** The line of the run that a 0-based line of the document shows, so that hover and jumps work on it. */
  placeOf?(address: ViewAddress<Params>, line: number, uri: string): Promise<Place | undefined>;
  /** Where another line of the same file is, in this document or in one of its kind. */
  linkTo?(address: ViewAddress<Params>, place: Place, uri: string): Promise<Link>;
}

export function viewUri(title: string, address: ViewAddress): string {
  // Base64 survives the different ways in which editors encode a query.
  const query = Buffer.from(JSON.stringify(address)).toString('base64url');
  return URI.from({ scheme: VIEW_SCHEME, path: `/${address.kind}/${title}`, query }).toString();
}

export function viewAddressOf(uri: string): ViewAddress | undefined {
  const { scheme, query } = URI.parse(uri);
  if (scheme !== VIEW_SCHEME) return undefined;
  try {
    const address = JSON.parse(Buffer.from(query, 'base64url').toString()) as ViewAddress;
    return typeof address.root === 'string' ? address : undefined;
  } catch {
    // Anyone can type such a URI.
    return undefined;
  }
}

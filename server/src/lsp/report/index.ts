import { issueKindOf, issueReportOf, pinnedTextAt, placeOfPin, whyOf } from '../../facade';
import type { Pin } from '../../protocol';
import type { Feature } from '../context';
import { serveSourceLinks } from './source-links';

export const serveReport: Feature = (context) => {
  const { channel, workspace } = context;
  channel.handle('prowlog/pins', async ({ uri, line, endLine }) => {
    const run = workspace.ownerOf(uri)?.uri;
    const pins: (Pin | null)[] = [];
    for (let each = line; each <= endLine; each++) {
      const at = await workspace.locate({ uri, line: each });
      pins.push(at && run ? { run, file: at.file, line: at.line, texts: [pinnedTextAt(at.run, at)] } : null);
    }
    return pins;
  });
  channel.handle('prowlog/report', async ({ uri, pins = [], ...options }) => {
    const followed = workspace.require({ uri });
    const run = await followed.complete();
    const own = pins.filter((pin) => pin.run === followed.uri);
    const places = own.flatMap((pin) => placeOfPin(run, pin) ?? []);
    const why = whyOf(run, context.baselineOf(run));
    return {
      markdown: issueReportOf(run, why, { ...options, pins: places }),
      kind: options.kind ?? issueKindOf(why),
      lostPins: own.length - places.length,
    };
  });
  return serveSourceLinks(context);
};

import * as z from 'zod/mini';
import { placeOfJobPage, type JobAddress } from './address';
import { ProwError } from './errors';
import { readBody, statusError, type Http } from './http';
import { parseJson } from './json';
import type { TestgridUrl } from './url';

/** `query` is the tab's `gcs_prefix`: `BUCKET/PATH`, or several joined by commas. */
const table = z.object({ query: z.string() });
const MAX_TABLE_BYTES = 64 << 20;

/** The jobs whose runs a Testgrid tab shows. A tab's name is not its job's, so Testgrid has to be asked. */
export async function jobsOfTab(http: Http, url: TestgridUrl, signal: AbortSignal): Promise<JobAddress[]> {
  const { origin, dashboard, tab } = url;
  const [dashboardPart, tabPart] = [encodeURIComponent(dashboard), encodeURIComponent(tab)];
  // Leaving out the tests that passed makes the reply far smaller.
  const address = `${origin}/${dashboardPart}/table?tab=${tabPart}&dashboard=${dashboardPart}&exclude-non-failed-tests=`;
  const named = `tab ${JSON.stringify(tab)} on the dashboard ${JSON.stringify(dashboard)}`;
  const wayOn = "Open one of the tab's runs in the browser and use that URL, or its job history's.";
  const ask = () =>
    http.get(address, {}, signal, ({ status, body }) => {
      if (status === 404) throw new ProwError('not-found', `Testgrid has no ${named}. Check the URL.`);
      if (status !== 200) throw statusError(address, status);
      return readBody(body, MAX_TABLE_BYTES);
    });
  const query = parseJson(table, await http.retry(ask, signal))?.query ?? '';
  const jobs = query.split(',').flatMap((prefix) => {
    const place = placeOfJobPage(prefix.trim().replace(/^gs:\/\//, ''));
    return place && 'job' in place ? [place.job] : [];
  });
  if (jobs.length > 0) return jobs;
  throw new ProwError('server', `Testgrid named no Prow job for the ${named}. ${wayOn}`);
}

import type { Run } from '../../run/run';

// `PLACE/JOB/ID`, after one of the three starts that a run's URL can have.
const RUN_URL =
  /^(?:(?<deck>https?:\/\/[^/]+)\/view\/(?<store>gc?s|s3)|https:\/\/[^/]+\/storage\/browser|(?<scheme>gs|s3):\/)\/(?<place>[^?#]+)\/(?<name>[^/?#]+)\/\d+\/?$/;

/** Where the runs of a run's job are listed: a page of Prow or, where no Prow site is known, the bucket's folder. */
export function historyUrlOf({ job }: Run): string | undefined {
  const { deck, store, scheme, place, name } = RUN_URL.exec(job.url ?? '')?.groups ?? {};
  if (place === undefined || name === undefined) return undefined;
  const provider = (store ?? scheme) === 's3' ? 's3' : 'gs';
  const path = `${place.replace(/\/pr-logs\/pull\/.*/, '/pr-logs/directory')}/${name}`;
  return deck === undefined ? `${provider}://${path}` : `${deck}/job-history/${provider}/${path}`;
}

// What AWS's client throws, in the user's terms.
import type { S3ServiceException } from '@aws-sdk/client-s3';
import { corrupt, noSuchBucket, ProwError } from '../errors';
import { notAListing, statusError } from '../http';

export const HOW_TO_NAME = 'Set AWS_ENDPOINT_URL_S3 or, in the editor, prowlog.fetch.s3Endpoint';

/** Some servers refuse a request that is not signed with 400, as AWS does a token that has expired. */
const REFUSALS = [400, 401, 403];

/** The client adds this to whatever it throws after a reply has come. */
const replyOf = (error: unknown) => (error as Partial<S3ServiceException>).$response;
/** The server's word for the fault. Anything but a word is dropped, since it goes into a message. */
const codeOf = (error: unknown) => /^\w{1,64}$/.exec((error as { Code?: string }).Code ?? '')?.[0];

export const isRefusal = (error: unknown) => REFUSALS.includes(replyOf(error)?.statusCode ?? 0);
export const isMissingObject = (error: unknown) =>
  replyOf(error)?.statusCode === 404 && codeOf(error) !== 'NoSuchBucket';

function denied(bucket: string, wasSigned: boolean, code: string | undefined): ProwError {
  const message = wasSigned
    ? `Your AWS keys were refused for the bucket ${bucket}${code ? ` (${code})` : ''}. Check the keys and AWS_REGION, or ask the bucket's owners for leave to list and read it.`
    : `The bucket ${bucket} is private, or its name is wrong. If you have access, set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, or AWS_PROFILE to a profile that is signed in.`;
  return new ProwError('denied', message);
}

/** An error that no reply caused is returned as it is. */
export function explainS3Error(error: unknown, endpoint: string, bucket: string, wasSigned: boolean): unknown {
  const [reply, code, { host }] = [replyOf(error), codeOf(error), new URL(endpoint)];
  if (error instanceof ProwError || !reply) return error;
  const status = reply.statusCode;
  if (code === 'NoSuchBucket') return noSuchBucket(`${bucket} on ${host}`);
  if (isRefusal(error)) return denied(`${bucket} on ${host}`, wasSigned, code);
  if (status === 416) return corrupt('size');
  if (status < 300) return notAListing(endpoint);
  if (status < 400) {
    const message = `${host} says that the bucket ${bucket} is elsewhere. ${HOW_TO_NAME}, to the endpoint of its region, and AWS_REGION to that region.`;
    return new ProwError('endpoint', message);
  }
  return statusError(endpoint, status, new Headers(reply.headers), status === 429 || code === 'SlowDown');
}

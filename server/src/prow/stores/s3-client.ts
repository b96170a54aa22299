// AWS's client writes the requests, signs them and reads the XML. `Http` sends them, as it does all others.
import { once } from 'node:events';
import { Readable } from 'node:stream';
import type { S3Client, S3ClientConfig } from '@aws-sdk/client-s3';
import { readBody, type Http, type Reply } from '../http';
import { MAX_PAGE_BYTES } from './store';

export interface S3Keys {
  accessKeyId: string;
  secretAccessKey: string;
  sessionToken?: string;
}

interface SdkRequest {
  protocol: string;
  hostname: string;
  port?: number;
  path: string;
  query: Record<string, string>;
  headers: Record<string, string>;
}

// eslint-disable-next-line @typescript-eslint/no-require-imports -- It is loaded when it is first needed.
export const sdk = () => require('./aws-sdk') as typeof import('./aws-sdk');

function urlOf({ protocol, hostname, port, path, query }: SdkRequest): string {
  const search = new URLSearchParams(query).toString().replaceAll('+', '%20');
  return `${protocol}//${hostname}${port ? `:${port}` : ''}${path}?${search}`;
}

/** An object is streamed, and its connection held until the stream is read or destroyed. XML is read at once. */
function send(http: Http, request: SdkRequest, signal: AbortSignal) {
  return new Promise((resolve, reject) => {
    const answer = async ({ status, headers, body }: Reply) => {
      const isObject = status < 300 && !('list-type' in request.query);
      const content = isObject ? Readable.from(body) : Buffer.from(await readBody(body, MAX_PAGE_BYTES));
      resolve({ response: { statusCode: status, headers: Object.fromEntries(headers), body: content } });
      if (content instanceof Readable) await once(content, 'close');
    };
    // A signature holds for one URL only, and `fetch` would pass a session token on to any host.
    const redirect = 'authorization' in request.headers ? 'manual' : 'follow';
    http.get(urlOf(request), request.headers, signal, answer, redirect).catch(reject);
  });
}

/** Without keys, its requests are anonymous. */
export function createClient(http: Http, endpoint: string, region: string, keys?: S3Keys): S3Client {
  const { S3Client } = sdk();
  const anonymous: S3ClientConfig = { signer: { sign: (request) => Promise.resolve(request) } };
  return new S3Client({
    endpoint,
    region,
    forcePathStyle: true,
    // Left to itself, the client would look for both of these at a cloud's metadata address.
    credentials: keys ?? { accessKeyId: '', secretAccessKey: '' },
    defaultsMode: 'standard',
    ...(!keys && anonymous),
    // It refuses these beside an endpoint, and would take them from the user's profile.
    useDualstackEndpoint: false,
    useFipsEndpoint: false,
    // Retries and checks are the same for every store.
    maxAttempts: 1,
    responseChecksumValidation: 'WHEN_REQUIRED',
    requestHandler: {
      handle: (request: SdkRequest, { abortSignal }: { abortSignal: AbortSignal }) => send(http, request, abortSignal),
    },
  });
}

// A real S3 server on loopback: SeaweedFS, from conda-forge.
import assert from 'node:assert/strict';
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import {
  existsSync,
  mkdtempSync,
  openSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CreateBucketCommand, PutObjectCommand, S3Client, type PutObjectCommandInput } from '@aws-sdk/client-s3';
import pLimit from 'p-limit';
import pRetry from 'p-retry';
import { provide } from '../editor/harness/programs';
import { sealedEnvironment } from './bucket-environment';

export const KEYS = { accessKeyId: 'maintainer', secretAccessKey: 'made-up-for-tests' };
/** Anyone may read the first, and only `KEYS` the second. */
export const [PUBLIC, PRIVATE] = ['public-logs', 'private-logs'];

const IDENTITIES = [
  { name: 'anonymous', actions: [`Read:${PUBLIC}`, `List:${PUBLIC}`] },
  {
    name: 'maintainer',
    credentials: [{ accessKey: KEYS.accessKeyId, secretKey: KEYS.secretAccessKey }],
    actions: ['Admin', 'Read', 'List', 'Write'],
  },
];
const PORT_FLAGS = ['s3', 'master', 'volume', 'filer'].flatMap((part) => [`${part}.port`, `${part}.port.grpc`]);

// The SDK's notice about its later versions would land among the test results.
process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = 'true';

async function freePorts(count: number): Promise<number[]> {
  const servers = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const ports = servers.map((server) => (server.address() as AddressInfo).port);
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return ports;
}

export class S3Server {
  readonly client: S3Client;

  private constructor(
    readonly origin: string,
    private readonly weed: ChildProcess,
    private readonly folder: string,
  ) {
    const local = { endpoint: origin, region: 'us-east-1', forcePathStyle: true, defaultsMode: 'standard' } as const;
    this.client = new S3Client({ ...local, credentials: KEYS, requestChecksumCalculation: 'WHEN_REQUIRED' });
  }

  static async start(): Promise<S3Server> {
    const weed = provide('seaweedfs', '4.18', 'weed');
    assert.ok(weed, 'The S3 tests need SeaweedFS. Put weed on PATH, or micromamba, which installs it into .cache/.');
    const folder = mkdtempSync(join(tmpdir(), 'prowlog-s3-'));
    writeFileSync(join(folder, 's3.json'), JSON.stringify({ identities: IDENTITIES }));
    const ports = await freePorts(PORT_FLAGS.length);
    const flags = [
      ...['-ip=127.0.0.1', '-ip.bind=127.0.0.1', '-master.telemetry=false', '-s3.port.iceberg=0'],
      ...PORT_FLAGS.map((flag, at) => `-${flag}=${ports[at]}`),
      ...['-s3', '-s3.config=s3.json', '-s3.localSocket=s3.sock', '-filer.localSocket=filer.sock', '-dir=.'],
      ...['-master.peers=none', '-master.volumeSizeLimitMB=64', '-volume.max=100', '-volume.minFreeSpace=0'],
    ];
    const log = openSync(join(folder, 'log'), 'w');
    const env = { ...process.env, ...sealedEnvironment() };
    const child = spawn(weed, ['-logtostderr', 'server', ...flags], { cwd: folder, env, stdio: ['ignore', log, log] });
    const server = new S3Server(`http://127.0.0.1:${ports[0]}`, child, folder);
    process.on('exit', () => child.kill('SIGKILL'));
    // It has no flag for where these go.
    const sockets = PORT_FLAGS.map((flag, at) => `/tmp/seaweedfs-${flag.split('.')[0]}-grpc-${ports[at]}.sock`);
    child.on('exit', () => sockets.forEach((socket) => rmSync(socket, { force: true })));
    try {
      const patience = { retries: 600, factor: 1, minTimeout: 100, shouldRetry: () => child.exitCode === null };
      for (const Bucket of [PUBLIC, PRIVATE])
        await pRetry(() => server.client.send(new CreateBucketCommand({ Bucket })), patience);
      return server;
    } catch (cause) {
      const said = readFileSync(join(folder, 'log'), 'utf8').slice(-3000);
      await server.close();
      throw new Error(`SeaweedFS did not start:\n${said}`, { cause });
    }
  }

  put(Bucket: string, Key: string, Body: string | Buffer, more: Partial<PutObjectCommandInput> = {}) {
    return this.client.send(
      new PutObjectCommand({ Bucket, Key, Body, ContentLength: Buffer.byteLength(Body), ...more }),
    );
  }

  /** Stores files below a prefix, and gives the prefix's URL in Prow. */
  async putRun(bucket: string, prefix: string, files: Record<string, string | Buffer>): Promise<string> {
    await pLimit(16).map(Object.entries(files), ([name, content]) => this.put(bucket, `${prefix}/${name}`, content));
    return `https://prow.example/view/s3/${bucket}/${prefix}`;
  }

  /** The addresses that the server listens on, as Linux writes them. Undefined on other systems. */
  listeningAddresses(): string[] | undefined {
    const descriptors = `/proc/${this.weed.pid}/fd`;
    if (!existsSync(descriptors)) return undefined;
    const own = readdirSync(descriptors).map((name) => readlinkSync(join(descriptors, name)));
    return ['/proc/net/tcp', '/proc/net/tcp6']
      .flatMap((table) => (existsSync(table) ? readFileSync(table, 'utf8').split('\n') : []))
      .map((row) => row.trim().split(/\s+/))
      .filter((columns) => columns[3] === '0A' && own.includes(`socket:[${columns[9]}]`))
      .map((columns) => columns[1].split(':')[0]);
  }

  async close(): Promise<void> {
    this.client.destroy();
    if (this.weed.kill('SIGKILL')) await once(this.weed, 'exit');
    rmSync(this.folder, { recursive: true });
  }
}

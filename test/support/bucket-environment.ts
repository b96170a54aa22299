import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';

const UNSET = [
  ...['HTTP_PROXY', 'HTTPS_PROXY', 'NO_PROXY'].flatMap((name) => [name, name.toLowerCase()]),
  ...[
    'ENDPOINT_URL',
    'ENDPOINT_URL_S3',
    'ACCESS_KEY_ID',
    'SECRET_ACCESS_KEY',
    'SESSION_TOKEN',
    'PROFILE',
    'REGION',
  ].map((name) => `AWS_${name}`),
];

let stubs: string | undefined;

/** Variables that keep a process away from the developer's proxy and cloud accounts. Its `gcloud` is signed out. */
export function sealedEnvironment(): Record<string, string> {
  if (!stubs) {
    const folder = (stubs = mkdtempSync(join(tmpdir(), 'prowlog-stubs-')));
    writeFileSync(join(folder, 'gcloud'), '#!/bin/sh\nexit 1\n', { mode: 0o755 });
    writeFileSync(join(folder, 'gcloud.cmd'), '@exit /b 1\r\n');
    process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  }
  return {
    ...Object.fromEntries(UNSET.map((name) => [name, ''])),
    PATH: stubs + delimiter + process.env.PATH,
    AWS_EC2_METADATA_DISABLED: 'true',
    AWS_CONFIG_FILE: join(stubs, 'absent'),
    AWS_SHARED_CREDENTIALS_FILE: join(stubs, 'absent'),
  };
}

import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { join } from 'node:path';

export const CLI = join(__dirname, '../../dist/cli.js');

/** Runs the built command line. It does not block, so a stand-in server in this process can answer it. */
export function cli(args: string[], env: Record<string, string> = {}) {
  return new Promise<{ code: number; stdout: string; stderr: string }>((resolve) => {
    const options = { env: { ...process.env, ...env }, maxBuffer: 2 ** 30 };
    execFile(process.execPath, [CLI, ...args], options, (error, stdout, stderr) =>
      resolve({ code: error ? Number(error.code ?? 1) : 0, stdout, stderr }),
    );
  });
}

export async function cliJson(args: string[], env: Record<string, string> = {}) {
  const { code, stdout, stderr } = await cli([...args, '--json'], env);
  assert.equal(code, 0, stderr);
  return JSON.parse(stdout);
}

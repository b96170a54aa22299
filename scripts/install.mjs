// Installs the dependencies unless node_modules already holds what the lockfile names. It needs none itself.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const packages = (lockfile) => (existsSync(lockfile) ? JSON.parse(readFileSync(lockfile, 'utf8')).packages : {});
const installed = packages('node_modules/.package-lock.json');
const current = Object.entries(packages('package-lock.json')).every(
  ([path, { version, optional }]) => path === '' || optional || installed[path]?.version === version,
);

// `npm install --global GIT-URL` hands its flags down to the build, which then has none of its tools.
const local = '--global=false --location=project --prefix=. --dry-run=false';
if (!current) execSync(`npm ci ${local} --include=dev --ignore-scripts --no-audit --no-fund`, { stdio: 'inherit' });

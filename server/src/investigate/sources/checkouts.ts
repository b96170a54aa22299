import { existsSync, readFileSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { nameWithin } from '../../run/walk';
import type { SourceFile } from './locate';
import { repositoryOf } from './modules';

/** The user's own folders, as the repositories that they are clones of. A fork has its origin's go.mod. */
export class LocalCheckouts {
  private readonly byRepo = new Map<string, string>();

  constructor(private readonly folders: readonly string[]) {
    for (const folder of folders) {
      const goMod = join(folder, 'go.mod');
      const module = existsSync(goMod) ? /^module\s+"?([^\s"]+)/m.exec(readFileSync(goMod, 'utf8'))?.[1] : undefined;
      const repo = module && repositoryOf(module)?.repo;
      if (repo) this.byRepo.set(repo.toLowerCase(), folder);
    }
  }

  /** The file on this computer: the very path that was printed, if the tests ran here, or its place in a clone. */
  pathOf(printed: string, source: SourceFile | undefined): string | undefined {
    const isHere = isAbsolute(printed) && this.folders.some((folder) => nameWithin(folder, printed) !== undefined);
    const clone = source && this.byRepo.get(source.repo.toLowerCase());
    const path = isHere ? printed : clone && join(clone, source.path);
    return path && existsSync(path) ? path : undefined;
  }
}

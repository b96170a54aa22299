import { pageAt, pageText, UserError } from '../../facade';
import type { Feature } from '../context';
import type { ViewAddress } from '../views';
import type { SliceParams } from '../workspace';

export const serveSlices: Feature = ({ workspace }) => {
  const open = async ({ root, params }: ViewAddress<SliceParams>) => {
    const run = await workspace.add(root).withFile(params.file);
    const file = run.file(params.file) ?? (await workspace.add(root).complete()).file(params.file);
    if (!file) throw new UserError(`${params.file} is no longer in its run.`);
    return { run, file, page: pageAt(file, params.page) };
  };
  workspace.addView<SliceParams>('slice', {
    async content(address) {
      const { run, file, page } = await open(address);
      return pageText(run, file, page);
    },
    async placeOf(address, line) {
      const { file, page } = await open(address);
      return { file: file.name, line: page.firstLine + line };
    },
  });
  return {};
};

import { Prowlog } from '../../../server/src/facade';
import { runSourceOf } from '../../../server/src/prow/run-source';
import { signatures } from '../../support/open';
import { useBucket } from '../prow/harness';

/** A fresh stand-in bucket and cache for each test, and a `Prowlog` that fetches from them. */
export function useProwlog() {
  const world = useBucket();
  const source = () => runSourceOf(world.prow());
  let prowlog: Prowlog;
  before(() => {
    prowlog = new Prowlog({
      signatures,
      source: {
        fetch: (...input) => source().fetch(...input),
        list: (...input) => source().list(...input),
        listBefore: (...input) => source().listBefore(...input),
      },
    });
  });
  after(() => prowlog.dispose());
  return Object.assign(world, { opener: () => prowlog });
}

export const textOf = (page) => page.map((line) => line.map(({ text }) => text).join('')).join('\n');

import { Chunk } from './chunk';
import { columnsIn } from './headers/columns';
import { visitRecords } from './records';
import { readRange, type Source } from './source';

export { ARCHIVE_ENDING, COMPRESSED_ENDING, packingOf } from './packing';

/** How much of a file's opening `isOurLog` needs. */
export const OPENING_BYTES = 32 * 1024;

// Text that only Kubernetes, its test tools and its node agents write.
const TELLTALE = new RegExp(
  [
    String.raw`^Running Suite: |^Will run \d+ of \d+ specs|^ *\[FAILED\] Timed out after|^ *In \[\w+\] at: `,
    String.raw`^\[(?:New|Updated) Event\] |Performing move\.\.\.|Installing the clusterctl inventory CRD`,
    String.raw`^Name: +\S+\n(?:Namespace|Roles): `,
    String.raw`^\S+Z std(?:out|err) [PF] |\b(?:kubelet|kubenswrapper|containerd|crio)\[\d+\]: |Cloud-init v\. \d`,
    String.raw`^\{"ts":[\d.]+,"(?:caller|logger)":|"apiVersion":"audit\.k8s\.io|"controller(?:Kind|Group)": ?"`,
    String.raw`"_SYSTEMD_UNIT" ?: ?"(?:kubelet|containerd)|"caller":"(?:etcdmain|etcdserver|embed|mvcc)/`,
    String.raw`msg="[^"\n]*(?:io\.containerd\.|PodSandbox)|"component":"(?:entrypoint|sidecar|clonerefs)"`,
  ].join('|'),
  'm',
);

const columnsOf = (opening: Buffer) => columnsIn(new Chunk(opening, 1).text);

/** The source, knowing what a tool such as stern put before each of its lines. */
export const withColumns = (source: Source): Source => ({
  ...source,
  columns: columnsOf(readRange(source, 0, OPENING_BYTES)),
});

/** Whether a text is a Kubernetes or Ginkgo log. Other programs' JSON, logfmt and dated lines are not enough. */
export function isOurLog(opening: Uint8Array): boolean {
  const bytes = Buffer.from(opening.subarray(0, OPENING_BYTES));
  const chunk = new Chunk(bytes, 1, columnsOf(bytes));
  let [ours, all] = [0, 0];
  visitRecords(chunk, ({ format }) => {
    all++;
    if (format === 'klog' || format === 'ginkgo') ours++;
  });
  return ours >= 3 || (ours > 0 && ours >= all / 4) || TELLTALE.test(chunk.text);
}

/** The files that make their folder a run. */
export const RUN_MARKERS = ['started.json', 'build-log.txt'];

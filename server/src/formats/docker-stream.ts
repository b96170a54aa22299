// Docker sends a command's output in frames. Each has an 8-byte header: the stream (1 or 2), three NULs, and the length.
// Cluster API's Docker collector stores the frames as they come, so a header may stand in the middle of a word.

const HEADER_BYTES = 8;

/** No frame is as long as 16 MiB, so the length's first byte is a NUL too. */
const isHeaderAt = (bytes: Buffer, at: number) =>
  at + HEADER_BYTES <= bytes.length && (bytes[at] === 1 || bytes[at] === 2) && bytes.readUInt32BE(at + 1) === 0;

export const isDockerStream = (opening: Buffer) => isHeaderAt(opening, 0);

/** What the frames carry. Text that stands where a header should is kept, up to the next header. */
export function* withoutFrames(input: Iterable<Buffer>): Generator<Buffer> {
  let held: Buffer = Buffer.alloc(0);
  let leftInFrame = 0;
  for (const piece of input) {
    // In a copy, what the frames carry moves to the front.
    const bytes = Buffer.concat([held, piece]);
    let [at, carried] = [0, 0];
    while (at + (leftInFrame > 0 ? 1 : HEADER_BYTES) <= bytes.length) {
      if (leftInFrame > 0) {
        const length = Math.min(leftInFrame, bytes.length - at);
        bytes.copyWithin(carried, at, at + length);
        carried += length;
        leftInFrame -= length;
        at += length;
      } else if (isHeaderAt(bytes, at)) {
        leftInFrame = bytes.readUInt32BE(at + 4);
        at += HEADER_BYTES;
      } else leftInFrame = bytesBeforeHeader(bytes, at);
    }
    held = bytes.subarray(at);
    yield bytes.subarray(0, carried);
  }
  // A file that is cut off may end inside a header.
  if (held.length > 0) yield Buffer.from(held.toString('latin1').replace(/[\x01\x02](?:\0{4}[^]*|\0*)$/, ''), 'latin1');
}

/** How far it is to the next byte that could begin a header. */
function bytesBeforeHeader(bytes: Buffer, from: number): number {
  let at = from + 1;
  while (at < bytes.length && bytes[at] !== 1 && bytes[at] !== 2) at++;
  return at - from;
}

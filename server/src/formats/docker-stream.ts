// Docker sends a command's output in frames. Each has an 8-byte header: the stream (1 or 2), three NULs, and the length.
// Cluster API's Docker collector stores the frames as they come, so a header may stand in the middle of a word.

const HEADER_BYTES = 8;
// No frame is as long as 16 MiB, so the length's first byte is a NUL too.
const HEADER_OPENING = /[\x01\x02]\0{4}/;
const OPENING_BYTES = 5;

export const isDockerStream = (opening: Buffer) =>
  opening.length >= HEADER_BYTES && HEADER_OPENING.test(opening.toString('latin1', 0, OPENING_BYTES));

/** What the frames carry. Text that stands where a header should is kept, up to the next header. */
export async function* withoutFrames(input: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let held: Buffer = Buffer.alloc(0);
  let leftInFrame = 0;
  for await (const piece of input) {
    const bytes = held.length > 0 ? Buffer.concat([held, piece]) : piece;
    const carried: Buffer[] = [];
    let at = 0;
    while (at + (leftInFrame > 0 ? 1 : HEADER_BYTES) <= bytes.length) {
      if (leftInFrame > 0) {
        const part = bytes.subarray(at, at + leftInFrame);
        carried.push(part);
        leftInFrame -= part.length;
        at += part.length;
      } else if (isDockerStream(bytes.subarray(at))) {
        leftInFrame = bytes.readUInt32BE(at + 4);
        at += HEADER_BYTES;
      } else leftInFrame = bytesBeforeHeader(bytes, at);
    }
    held = bytes.subarray(at);
    yield Buffer.concat(carried);
  }
  // A file that is cut off may end inside a header.
  yield Buffer.from(held.toString('latin1').replace(/[\x01\x02](?:\0{4}[^]*|\0*)$/, ''), 'latin1');
}

/** How far it is to the next byte that could begin a header. */
function bytesBeforeHeader(bytes: Buffer, from: number): number {
  let at = from + 1;
  while (at < bytes.length && bytes[at] !== 1 && bytes[at] !== 2) at++;
  return at - from;
}

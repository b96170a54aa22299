const [LF, CR] = [0x0a, 0x0d];

/**
 * Counts a file's lines in two ways at once, since Prow breaks lines at LF only, and the editor also at a lone CR.
 * In `10%\r100%\ndone`, "done" is Prow's line 2 and the editor's line 3.
 */
export class LineCounter {
  editor = 1;
  prow = 1;
  private isAfterCr = false;

  /** Reads the file's next bytes, up to the start of a line in one of the two counts. True if that was reached. */
  readUpTo(count: 'editor' | 'prow', line: number, bytes: Uint8Array): boolean {
    for (let index = 0; index < bytes.length; index++) {
      const byte = bytes[index];
      if (this.isAfterCr && byte !== LF) this.editor++;
      if (this[count] >= line) return true;
      this.isAfterCr = byte === CR;
      if (byte !== LF) continue;
      this.editor++;
      this.prow++;
    }
    return false;
  }
}

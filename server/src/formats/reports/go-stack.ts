const FRAME = /^(\S+\.go:\d+)(?: \+0x\w+.*)?$/;
const STANDARD_LIBRARY =
  'runtime|testing|internal|reflect|sync|time|context|fmt|log|io|os|bufio|bytes|strings|strconv|sort|slices|maps|encoding|net|text|regexp|math|syscall|crypto';
// Go's own code, and the libraries that catch a panic and raise it again.
const NOT_THE_PROGRAM = new RegExp(
  String.raw`(?:^|/src/)(?:${STANDARD_LIBRARY})/|^_testmain|/apimachinery[^/]*/pkg/util/runtime/|/onsi/(?:ginkgo|gomega)|/stretchr/testify`,
);

export const isFrame = (text: string) => FRAME.test(text);

/** `file.go:123`, if this line of a stack is a place in the program's own code. */
export function programFrame(text: string): string | undefined {
  const place = FRAME.exec(text.trim())?.[1];
  return place === undefined || NOT_THE_PROGRAM.test(place) ? undefined : place;
}

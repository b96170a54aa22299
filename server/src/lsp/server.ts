export const serve: (input: NodeJS.ReadableStream, output: NodeJS.WritableStream) => void = () => undefined;

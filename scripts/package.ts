// Makes the VSIX, at the path given or else in the checkout. vsce builds first, through `vscode:prepublish`.
import { createVSIX } from '@vscode/vsce';

const [packagePath] = process.argv.slice(2);

void createVSIX({
  ...(packagePath ? { packagePath } : {}),
  dependencies: false,
  allowMissingRepository: true,
  rewriteRelativeLinks: false,
});

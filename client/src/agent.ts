// Offers the server's tools to the editor's agent. `package.json` lists them, as `npm run tools` wrote it.
import * as vscode from 'vscode';
import { TOOL_PREFIX } from '../../server/src/protocol';
import type { Context } from './context';

interface Manifest {
  readonly contributes: { readonly languageModelTools: readonly { name: string; displayName: string }[] };
}

export function registerAgentTools(context: Context): void {
  const { server, extension } = context;
  for (const { name: id, displayName } of (extension.extension.packageJSON as Manifest).contributes
    .languageModelTools) {
    const name = id.slice(TOOL_PREFIX.length);
    // The inputs for which we asked to confirm a download. The editor invokes the tool only after a yes, but does not
    // tell us whether a question was shown.
    const asked = new Set<string>();
    const tool: vscode.LanguageModelTool<object> = {
      async prepareInvocation({ input }, token) {
        const question = await server.request('prowlog/toolQuestion', { name, input }, token);
        if (question === null) return { invocationMessage: displayName };
        asked.add(JSON.stringify(input));
        const message = new vscode.MarkdownString().appendText(question);
        return { invocationMessage: displayName, confirmationMessages: { title: 'Download from Prow', message } };
      },
      async invoke({ input }, token) {
        const isConfirmed = asked.delete(JSON.stringify(input));
        const { text, isError } = await server.request('prowlog/tool', { name, input, isConfirmed }, token);
        if (isError) throw new Error(text);
        return new vscode.LanguageModelToolResult([new vscode.LanguageModelTextPart(text)]);
      },
    };
    context.keep(vscode.lm.registerTool(id, tool));
  }
}

import * as vscode from 'vscode';
import { LanguageClient, RevealOutputChannelOn, State, type DocumentSelector } from 'vscode-languageclient/node';
import {
  VIEW_SCHEME,
  type Notifications,
  type Requests,
  type RunSummary,
  type Settings,
  UNMUTE_COMMAND,
} from '../../server/src/protocol';

// Dumps and reports keep their own languages. The server answers only for those that are in a run.
const DOCUMENTS: DocumentSelector = [
  { language: 'prowlog', scheme: 'file' },
  { language: 'prowlog', scheme: 'untitled' },
  { scheme: VIEW_SCHEME },
  ...['yaml', 'json', 'jsonl', 'xml', 'log', 'plaintext'].map((language) => ({ language, scheme: 'file' })),
];

/** The language server, which starts when it is first needed and again if it dies. */
export class Server implements vscode.Disposable {
  runs: readonly RunSummary[] = [];
  private readonly changed = new vscode.EventEmitter<readonly RunSummary[]>();
  readonly onDidChange = this.changed.event;
  /** For handlers of the server's own requests. They can be set before it starts. */
  readonly client: LanguageClient;
  private starting: Promise<void> | undefined;
  private readonly subscriptions: { dispose(): unknown }[] = [this.changed];

  constructor(extension: vscode.ExtensionContext, output: vscode.LogOutputChannel) {
    // A bare Node process: the editor's own executable runs as one.
    const run = {
      command: process.execPath,
      args: [extension.asAbsolutePath('dist/cli.js'), 'lsp'],
      options: { env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' } },
    };
    this.client = new LanguageClient('prowlog', 'Prowlog', run, {
      documentSelector: DOCUMENTS,
      initializationOptions: currentSettings,
      markdown: { isTrusted: { enabledCommands: [UNMUTE_COMMAND] } },
      outputChannel: output,
      revealOutputChannelOn: RevealOutputChannelOn.Never,
      connectionOptions: { maxRestartCount: 5 },
    });
    const sendSettings = () => {
      if (this.isRunning)
        void this.client.sendNotification('workspace/didChangeConfiguration', {
          settings: { prowlog: currentSettings() },
        });
    };
    this.subscriptions.push(
      this.on('prowlog/changed', (runs) => this.changed.fire((this.runs = runs))),
      this.client.onDidChangeState(({ newState }) => newState === State.Running && void this.reopenRuns()),
      vscode.workspace.onDidChangeConfiguration((change) => change.affectsConfiguration('prowlog') && sendSettings()),
      vscode.workspace.onDidGrantWorkspaceTrust(sendSettings),
    );
  }

  get isRunning(): boolean {
    return this.client.state === State.Running;
  }

  get isWanted(): boolean {
    return this.starting !== undefined;
  }

  async start(): Promise<void> {
    if (this.client.state === State.Stopped || this.client.state === State.StartFailed)
      this.starting = this.client.start();
    await (this.starting ??= this.client.start());
  }

  /** Starts the server if need be. */
  async request<M extends keyof Requests>(
    method: M,
    params: Requests[M]['params'],
    token?: vscode.CancellationToken,
  ): Promise<Requests[M]['result']> {
    await this.start();
    return token ? this.client.sendRequest(method, params, token) : this.client.sendRequest(method, params);
  }

  on<M extends keyof Notifications>(method: M, handle: (params: Notifications[M]) => void): vscode.Disposable {
    return this.client.onNotification(method, handle);
  }

  /** A server that was restarted knows only the workspace's runs. */
  private async reopenRuns(): Promise<void> {
    const known = this.lastingRuns;
    if (known.length > 0) await this.request('prowlog/reopenRuns', known).catch(() => undefined);
  }

  /** The runs that another server would not find again by itself from an open document. */
  get lastingRuns(): Requests['prowlog/reopenRuns']['params'] {
    return this.runs
      .filter(({ uri, isTransient }) => uri.startsWith('file:') && !isTransient)
      .map(({ uri, isActive }) => ({ uri, isActive }));
  }

  async stop(): Promise<void> {
    if (this.isRunning) await this.client.stop();
  }

  dispose(): void {
    for (const subscription of this.subscriptions) subscription.dispose();
  }
}

/** In Restricted Mode the editor itself withholds the workspace's values of restricted settings. */
function currentSettings(): Required<Settings> {
  const settings = vscode.workspace.getConfiguration('prowlog');
  return {
    timeZone: settings.get('timeZone', ''),
    skew: settings.get('skew', {}),
    mutedSignatures: settings.get('mutedSignatures', []),
    signatureFiles: settings.get('signatureFiles', []),
    isTrusted: vscode.workspace.isTrusted,
    isExtension: true,
  };
}

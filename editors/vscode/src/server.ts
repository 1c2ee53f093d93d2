// The language server's process, its settings, and requests to it.
import * as vscode from "vscode";
import {
  DidChangeConfigurationNotification,
  LSPErrorCodes,
  LanguageClient,
  type Middleware,
  type RequestParam,
  type RequestType,
  ResponseError,
  State,
} from "vscode-languageclient/node";
import { CHARTS } from "./charts";
import { generate } from "./generate";
import { EXECUTE, GENERATE_COMMAND } from "./protocol";
import { reporting } from "./report";

export class Server {
  readonly log = vscode.window.createOutputChannel("Tickwise", { log: true });
  private readonly changed = new vscode.EventEmitter<void>();
  /** Earlier answers may be out of date: an analysis has ended, or the server has started or stopped. */
  readonly onDidChange = this.changed.event;
  private readonly stopped = new vscode.EventEmitter<void>();
  readonly onDidStop = this.stopped.event;
  private client?: LanguageClient;

  constructor(private readonly context: vscode.ExtensionContext) {
    context.subscriptions.push(
      this.log,
      vscode.workspace.onDidChangeConfiguration((event) => reporting(() => this.reconfigure(event))),
    );
  }

  get program(): string {
    const chosen = vscode.workspace.getConfiguration("tickwise").get("serverPath", "");
    return chosen.length > 0 ? chosen : this.context.asAbsolutePath("server/bin/tickwise");
  }

  /** Makes a new client, since one that has failed to start never tries again. */
  async restart(): Promise<void> {
    await this.stop();
    // ELECTRON_RUN_AS_NODE reaches dot.js, which VS Code's own executable runs.
    const options = { env: { ...process.env, ELECTRON_RUN_AS_NODE: "1" } };
    // The client starts a crashed server again, unless it crashes five times in three minutes.
    this.client = new LanguageClient(
      "tickwise",
      "Tickwise",
      { command: this.program, args: ["lsp"], options },
      {
        documentSelector: CHARTS,
        outputChannel: this.log,
        initializationOptions: () => this.settings(),
        middleware: this.middleware(),
      },
    );
    this.client.onDidChangeState(() => {
      if (!this.liveClient) this.stopped.fire();
      this.changed.fire();
    });
    // The client reports a failure itself.
    await this.client.start().catch(() => undefined);
  }

  async stop(): Promise<void> {
    // A server that hangs does not answer, and is then killed.
    if (this.client?.isRunning()) await this.client.dispose().catch(() => undefined);
  }

  async request<P, R>(
    type: RequestType<P, R, void>,
    params: RequestParam<P>,
    token?: vscode.CancellationToken,
  ): Promise<R> {
    if (!this.liveClient) throw new Error("the server has stopped; try Tickwise: Restart Server");
    return this.liveClient.sendRequest(type, params, token);
  }

  /** A message to any other would start the server that it has given up on. */
  private get liveClient(): LanguageClient | undefined {
    return this.client?.state === State.Running || this.client?.state === State.Starting ? this.client : undefined;
  }

  private middleware(): Middleware {
    const execute = (args: unknown[]) => this.request(EXECUTE, { command: GENERATE_COMMAND, arguments: args });
    return {
      executeCommand: (command, args: string[], next): unknown =>
        command === GENERATE_COMMAND
          ? reporting(() => generate(this.context.workspaceState, args, execute))
          : next(command, args),
      provideDiagnostics: async (document, previous, token, next) => {
        const report = await next(document, previous, token);
        if (!token.isCancellationRequested) this.changed.fire();
        return report;
      },
      handleDiagnostics: (uri, diagnostics, next) => {
        next(uri, diagnostics);
        this.changed.fire();
      },
    };
  }

  private settings(): object {
    const settings = vscode.workspace.getConfiguration("tickwise");
    const dot = settings.get<string[]>("dotCommand", []);
    const folder = settings.get("outputFolder", "");
    return {
      compiler: settings.get("compiler"),
      severity: settings.get("severity"),
      briefHover: true,
      outputFolder: folder.length > 0 ? folder : ".",
      dotCommand: dot.length > 0 ? dot : [process.execPath, this.context.asAbsolutePath("dot.js")],
      dotSeconds: settings.get("dotSeconds"),
    };
  }

  private async reconfigure(event: vscode.ConfigurationChangeEvent): Promise<void> {
    if (event.affectsConfiguration("tickwise.serverPath")) {
      await this.restart();
    } else if (event.affectsConfiguration("tickwise")) {
      await this.liveClient?.sendNotification(DidChangeConfigurationNotification.type, { settings: this.settings() });
      this.changed.fire();
    }
  }
}

/** Whether a request failed only because an edit or a newer request has overtaken it. */
export function isOvertaken(error: unknown): boolean {
  const codes: number[] = [LSPErrorCodes.RequestCancelled, LSPErrorCodes.ContentModified];
  return error instanceof ResponseError && codes.includes(error.code);
}

/** A request of which only the newest answer matters. */
export class Latest {
  private pending?: vscode.CancellationTokenSource;

  /** Cancels the request before. Gives undefined if this one is overtaken in turn. */
  async ask<R>(request: (token: vscode.CancellationToken) => Promise<R>): Promise<R | undefined> {
    this.cancel();
    this.pending = new vscode.CancellationTokenSource();
    const { token } = this.pending;
    try {
      const result = await request(token);
      return token.isCancellationRequested ? undefined : result;
    } catch (error) {
      if (token.isCancellationRequested || isOvertaken(error)) return undefined;
      throw error;
    }
  }

  cancel(): void {
    this.pending?.cancel();
  }
}

// The language server's process, its settings, and requests to it.
import * as vscode from "vscode";
import {
  DidChangeConfigurationNotification,
  LSPErrorCodes,
  LanguageClient,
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
  // ELECTRON_RUN_AS_NODE reaches dot.js, which VS Code's own executable runs.
  private readonly executable = {
    command: "",
    args: ["lsp"],
    options: { env: { ...process.env, ELECTRON_RUN_AS_NODE: "1" } },
  };
  private readonly client: LanguageClient;

  constructor(private readonly context: vscode.ExtensionContext) {
    // The client starts a crashed server again, unless it crashes five times in three minutes.
    this.client = new LanguageClient("tickwise", "Tickwise", this.executable, {
      documentSelector: CHARTS,
      outputChannel: this.log,
      initializationOptions: () => this.settings(),
      middleware: {
        executeCommand: (command, args: string[], next): unknown =>
          command === GENERATE_COMMAND
            ? reporting(() =>
                generate(context.workspaceState, args, (complete) =>
                  this.request(EXECUTE, { command, arguments: complete }),
                ),
              )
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
      },
    });
    context.subscriptions.push(
      this.log,
      this.client.onDidChangeState(() => {
        if (this.isStopped) this.stopped.fire();
        this.changed.fire();
      }),
      vscode.workspace.onDidChangeConfiguration((event) => reporting(() => this.reconfigure(event))),
    );
  }

  get program(): string {
    const chosen = vscode.workspace.getConfiguration("tickwise").get("serverPath", "");
    return chosen.length > 0 ? chosen : this.context.asAbsolutePath("server/bin/tickwise");
  }

  get isStopped(): boolean {
    return this.client.state !== State.Running && this.client.state !== State.Starting;
  }

  async restart(): Promise<void> {
    await this.stop();
    this.executable.command = this.program;
    await this.client.start();
  }

  async stop(): Promise<void> {
    if (this.client.isRunning()) await this.client.stop();
  }

  request<P, R>(type: RequestType<P, R, void>, params: RequestParam<P>, token?: vscode.CancellationToken): Promise<R> {
    // The client would start a server that it has given up on.
    if (this.isStopped) return Promise.reject(new Error("the server has stopped; try Tickwise: Restart Server"));
    return this.client.sendRequest(type, params, token);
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
    } else if (event.affectsConfiguration("tickwise") && !this.isStopped) {
      await this.client.sendNotification(DidChangeConfigurationNotification.type, { settings: this.settings() });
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

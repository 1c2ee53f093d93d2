// Registers `tickwise dap`. VS Code itself starts no debugger in a workspace that is not trusted.
import * as vscode from "vscode";
import { activeChart } from "./charts";
import type { Server } from "./server";

const TYPE = "tickwise";

/** Without a launch.json the configuration is empty, and stands for the open chart. */
function complete(configuration: Partial<vscode.DebugConfiguration>, cwd?: string): vscode.DebugConfiguration {
  const compiler = vscode.workspace.getConfiguration("tickwise").get<string>("compiler");
  const program = activeChart()?.uri.fsPath;
  return { type: TYPE, request: "launch", name: "Debug the open chart", program, cwd, compiler, ...configuration };
}

export function registerDebugger(context: vscode.ExtensionContext, server: Server): void {
  context.subscriptions.push(
    vscode.debug.registerDebugConfigurationProvider(TYPE, {
      resolveDebugConfiguration: (folder, configuration) => complete(configuration, folder?.uri.fsPath),
    }),
    vscode.debug.registerDebugAdapterDescriptorFactory(TYPE, {
      createDebugAdapterDescriptor: () => new vscode.DebugAdapterExecutable(server.program, ["dap"]),
    }),
  );
}

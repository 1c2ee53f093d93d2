// Puts the parts together and names the commands. All knowledge of the languages is the server's.
import * as vscode from "vscode";
import { CHARTS, LANGUAGE_IDS, activeChart } from "./charts";
import { goToCounterpart } from "./counterpart";
import { CycleActions } from "./cycles";
import { registerDebugger } from "./debug";
import { DiagramPanel } from "./diagram";
import { GENERATE_COMMAND } from "./protocol";
import { reporting } from "./report";
import { Server } from "./server";
import { SimulationPanel } from "./simulation";
import { Status, showActions } from "./status";

type Command = (uri?: unknown, position?: unknown) => unknown;

let running: Server | undefined;

/** Menus name the document; the palette and keys mean the active one. */
function onChart(action: (document: vscode.TextDocument, position?: vscode.Position) => unknown): Command {
  return async (uri, position) => {
    const document = uri instanceof vscode.Uri ? await vscode.workspace.openTextDocument(uri) : activeChart();
    if (!document) throw new Error("this command needs a chart in the active editor");
    await action(
      document,
      position instanceof vscode.Position ? position : vscode.window.activeTextEditor?.selection.active,
    );
  };
}

function generating(target: string): Command {
  return onChart(({ uri }) => vscode.commands.executeCommand(GENERATE_COMMAND, uri.toString(), target));
}

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  const server = (running = new Server(context));
  const diagram = new DiagramPanel(context, server);
  const simulation = new SimulationPanel(context, server, diagram);
  const commands: Record<string, Command> = {
    showDiagram: onChart((document) => diagram.show(document)),
    highlightInDiagram: onChart((document, position) => diagram.show(document, position)),
    exportDiagram: () => diagram.export(),
    simulate: onChart((document) => simulation.start(document)),
    replay: onChart((document, position) => simulation.replay(document, position)),
    generateC: generating("c"),
    generateJava: generating("java"),
    generateVerilog: generating("verilog"),
    generateVhdl: generating("vhdl"),
    goToCounterpart: () => goToCounterpart(server, context.workspaceState),
    showActions,
    restartServer: () => server.restart(),
    showLog: () => server.log.show(),
  };
  context.subscriptions.push(
    new Status(server),
    vscode.languages.registerCodeActionsProvider(CHARTS, new CycleActions(server), {
      providedCodeActionKinds: [vscode.CodeActionKind.QuickFix],
    }),
    ...Object.entries(commands).map(([name, command]) =>
      vscode.commands.registerCommand(`tickwise.${name}`, (...args: [unknown, unknown]) =>
        reporting(() => command(...args)),
      ),
    ),
  );
  registerDebugger(context, server);
  await vscode.commands.executeCommand("setContext", "tickwise.languages", LANGUAGE_IDS);
  await server.restart();
}

export async function deactivate(): Promise<void> {
  await running?.stop();
}

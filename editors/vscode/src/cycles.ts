// Offers "Highlight in diagram" on the operations of conflicts and cycles.
import * as vscode from "vscode";
import { CYCLE, identify, toProtocol, toRange } from "./protocol";
import type { Server } from "./server";

const TITLE = "Highlight in diagram";
const COMMAND = "tickwise.highlightInDiagram";

export class CycleActions implements vscode.CodeActionProvider {
  constructor(private readonly server: Server) {}

  async provideCodeActions(
    document: vscode.TextDocument,
    range: vscode.Range,
    { diagnostics }: vscode.CodeActionContext,
    token: vscode.CancellationToken,
  ): Promise<vscode.CodeAction[]> {
    if (diagnostics.length === 0) return [];
    const params = { ...identify(document), position: toProtocol(range.start) };
    // The status item tells of a server that fails.
    const cycle = await this.server.request(CYCLE, params, token).catch(() => null);
    const operation = cycle?.relatedInformation
      ?.map(({ location }) => toRange(location.range))
      .find((step) => step.intersection(range));
    if (!operation) return [];
    const action = new vscode.CodeAction(TITLE, vscode.CodeActionKind.QuickFix);
    action.command = { title: TITLE, command: COMMAND, arguments: [document.uri, operation.start] };
    return [action];
  }
}

// Offers to draw a conflict or cycle, and to replay the ticks that lead to it, on each of its operations.
import * as vscode from "vscode";
import { runsAnyway } from "./charts";
import { CYCLE, identify, toProtocol, toRange } from "./protocol";
import type { Server } from "./server";

function offer(title: string, command: string, ...args: unknown[]): vscode.CodeAction {
  const action = new vscode.CodeAction(title, vscode.CodeActionKind.QuickFix);
  action.command = { title, command, arguments: args };
  return action;
}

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
    const place = [document.uri, operation.start];
    const actions = [offer("Highlight in diagram", "tickwise.highlightInDiagram", ...place)];
    const count = cycle?.data?.witness?.length;
    if (!count || !runsAnyway(document)) return actions;
    const ticks = count === 1 ? "the tick that leads" : `the ${count.toString()} ticks that lead`;
    return [...actions, offer(`Replay ${ticks} here`, "tickwise.replay", ...place)];
  }
}

// The status item with the verdict on the chart in the active editor.
import * as vscode from "vscode";
import { activeChart, fileName } from "./charts";
import { VERDICT, type Verdict, identify } from "./protocol";
import { messageOf } from "./report";
import { Latest, type Server } from "./server";

const ERROR_BACKGROUND = new vscode.ThemeColor("statusBarItem.errorBackground");

export class Status {
  private readonly item = vscode.window.createStatusBarItem("verdict", vscode.StatusBarAlignment.Left);
  private readonly latest = new Latest();
  private readonly parts: vscode.Disposable;

  constructor(private readonly server: Server) {
    this.item.name = "Tickwise Verdict";
    this.item.command = "tickwise.showActions";
    this.parts = vscode.Disposable.from(
      this.item,
      server.onDidChange(() => this.update()),
      vscode.window.onDidChangeActiveTextEditor(() => this.update()),
    );
  }

  dispose(): void {
    this.parts.dispose();
  }

  private async update(): Promise<void> {
    const document = activeChart();
    if (!document) {
      this.latest.cancel();
      this.item.hide();
      return;
    }
    try {
      const verdict = await this.latest.ask((token) => this.server.request(VERDICT, identify(document), token));
      if (verdict) this.showVerdict(fileName(document.uri), verdict);
    } catch (error) {
      this.show("$(debug-disconnect) Tickwise stopped", messageOf(error), ERROR_BACKGROUND);
    }
  }

  private showVerdict(name: string, { reason }: Verdict): void {
    if (!reason) {
      this.show("$(pass) Accepted", `Tickwise accepts ${name}`);
    } else {
      // A chart is invalid for most of the time that one types in it, which calls for no alarm.
      const background = reason === "invalid" ? undefined : ERROR_BACKGROUND;
      this.show(`$(error) Rejected: ${reason}`, `Tickwise rejects ${name}`, background);
    }
  }

  private show(text: string, tooltip: string, background?: vscode.ThemeColor): void {
    this.item.text = text;
    this.item.tooltip = tooltip;
    this.item.backgroundColor = background;
    this.item.show();
  }
}

const ACTIONS = [
  { label: "$(warning) Show Problems", command: "workbench.actions.view.problems" },
  { label: "$(type-hierarchy-sub) Show Diagram", command: "tickwise.showDiagram" },
  { label: "$(pulse) Simulate", command: "tickwise.simulate" },
  { label: "$(file-code) Generate C", command: "tickwise.generateC" },
  { label: "$(file-code) Generate Java", command: "tickwise.generateJava" },
  { label: "$(refresh) Restart Server", command: "tickwise.restartServer" },
  { label: "$(output) Show Log", command: "tickwise.showLog" },
];

export async function showActions(): Promise<void> {
  const action = await vscode.window.showQuickPick(ACTIONS, { title: "Tickwise" });
  if (action) await vscode.commands.executeCommand(action.command);
}

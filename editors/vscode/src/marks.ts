// Lights a simulation's active states and taken transitions in the text.
import * as vscode from "vscode";
import { toRange } from "./protocol";
import type { ActiveElement, SimulationState } from "./shapes";

const BORDER = new vscode.ThemeColor("tickwise.activeBorder");

function rangesIn(editor: vscode.TextEditor, elements: ActiveElement[] = []): vscode.Range[] {
  const uri = editor.document.uri.toString();
  return elements.flatMap(({ location, head }) =>
    location && vscode.Uri.parse(location.uri).toString() === uri ? [toRange(head ?? location.range)] : [],
  );
}

export class Marks {
  private state?: SimulationState;
  private readonly active = vscode.window.createTextEditorDecorationType({
    backgroundColor: new vscode.ThemeColor("tickwise.activeBackground"),
    outline: "1px solid",
    outlineColor: BORDER,
    borderRadius: "3px",
    overviewRulerColor: BORDER,
    rangeBehavior: vscode.DecorationRangeBehavior.ClosedClosed,
  });
  private readonly taken = vscode.window.createTextEditorDecorationType({
    borderStyle: "dashed",
    borderWidth: "0 0 1px",
    borderColor: BORDER,
    rangeBehavior: vscode.DecorationRangeBehavior.ClosedClosed,
  });

  constructor(context: vscode.ExtensionContext) {
    context.subscriptions.push(
      this.active,
      this.taken,
      vscode.window.onDidChangeVisibleTextEditors(() => this.show(this.state)),
    );
  }

  show(state?: SimulationState): void {
    this.state = state;
    for (const editor of vscode.window.visibleTextEditors) {
      editor.setDecorations(this.active, rangesIn(editor, state?.states));
      editor.setDecorations(this.taken, rangesIn(editor, state?.transitions));
    }
  }
}

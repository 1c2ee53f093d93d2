// The diagram beside the text. There is one, which shows the chart that was last in the active editor.
import * as vscode from "vscode";
import { activeChart, besideChart, editorsOf, fileName, isChart } from "./charts";
import { currentTheme, openPage } from "./page";
import { DIAGRAM, type DiagramParams, identify, toProtocol, toRange } from "./protocol";
import { messageOf } from "./report";
import { Latest, type Server } from "./server";
import type { Diagram, DiagramElement, FromDiagram, Theme, ToDiagram } from "./shapes";

const VIEW_TYPE = "tickwise.diagram";

/** What is asked of one document's diagram. */
interface Wishes {
  folded: Map<string, boolean>;
  cycle?: vscode.Position;
  lit: string[];
}

function innermostAt(elements: DiagramElement[], position: vscode.Position): DiagramElement | undefined {
  let found: DiagramElement | undefined;
  for (const element of elements) {
    const range = toRange(element.range);
    if (!element.uri && range.contains(position) && (!found || toRange(found.range).contains(range))) found = element;
  }
  return found;
}

export class DiagramPanel {
  private panel?: vscode.WebviewPanel;
  private document?: vscode.TextDocument;
  private drawn?: Diagram;
  private readonly wishes = new WeakMap<vscode.TextDocument, Wishes>();
  private readonly latest = new Latest();

  constructor(
    private readonly context: vscode.ExtensionContext,
    private readonly server: Server,
  ) {
    context.subscriptions.push(
      server.onDidChange(() => this.draw()),
      vscode.window.onDidChangeActiveColorTheme(() => this.draw()),
      vscode.window.onDidChangeActiveTextEditor(() => this.follow(activeChart())),
      vscode.window.onDidChangeTextEditorSelection(({ textEditor }) => {
        if (textEditor.document === this.document) this.followCursor(true);
      }),
      vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
        // The position may now be of something else.
        if (contentChanges.length > 0) delete this.wishes.get(document)?.cycle;
      }),
      vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, {
        deserializeWebviewPanel: (panel) => {
          this.adopt(panel);
          return Promise.resolve();
        },
      }),
    );
  }

  /** With a position, it shows the conflict or cycle that has an operation there. */
  async show(document: vscode.TextDocument, cycle?: vscode.Position): Promise<void> {
    this.document = document;
    this.drawn = undefined;
    if (cycle) this.wishesFor(document).cycle = cycle;
    if (this.panel) {
      this.panel.reveal(undefined, true);
      await this.draw();
    } else {
      const place = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true };
      this.adopt(vscode.window.createWebviewPanel(VIEW_TYPE, "Diagram", place, { retainContextWhenHidden: true }));
    }
  }

  light(document: vscode.TextDocument, ids: string[]): void {
    this.wishesFor(document).lit = ids;
    if (document === this.document) this.post({ type: "light", ids });
  }

  /** Saves the diagram as it is folded, in the colours for paper. */
  async export(): Promise<void> {
    const { document } = this;
    const diagram = document && (await this.server.request(DIAGRAM, this.params(document, "light")));
    if (!diagram) throw new Error("there is no diagram to export");
    const target = await vscode.window.showSaveDialog({
      defaultUri: besideChart(document, ".svg"),
      filters: { SVG: ["svg"] },
    });
    if (target) await vscode.workspace.fs.writeFile(target, Buffer.from(diagram.svg));
  }

  private adopt(panel: vscode.WebviewPanel): void {
    this.panel = panel;
    panel.iconPath = vscode.Uri.joinPath(this.context.extensionUri, "icon.png");
    const page = openPage<FromDiagram>(panel.webview, this.context.extensionUri, "diagram", {
      ready: () => this.introduce(),
      receive: (message) => this.receive(message),
    });
    let wasVisible = panel.visible;
    panel.onDidChangeViewState(() => {
      if (!wasVisible) void this.draw();
      wasVisible = panel.visible;
    });
    panel.onDidDispose(() => {
      page.dispose();
      this.latest.cancel();
      this.panel = this.drawn = undefined;
      void vscode.commands.executeCommand("setContext", "tickwise.hasDiagram", false);
    });
    void vscode.commands.executeCommand("setContext", "tickwise.hasDiagram", true);
  }

  /** A panel that VS Code has restored takes any chart in sight. */
  private async introduce(): Promise<void> {
    this.document ??= vscode.window.visibleTextEditors.map((editor) => editor.document).find(isChart);
    await this.draw();
  }

  private async follow(document?: vscode.TextDocument): Promise<void> {
    if (!document || document === this.document) return;
    this.document = document;
    this.drawn = undefined;
    await this.draw();
  }

  private wishesFor(document: vscode.TextDocument): Wishes {
    const wishes = this.wishes.get(document) ?? { folded: new Map<string, boolean>(), lit: [] };
    this.wishes.set(document, wishes);
    return wishes;
  }

  private params(document: vscode.TextDocument, theme: Theme): DiagramParams {
    const { folded, cycle } = this.wishesFor(document);
    const ids = [...folded.keys()];
    return {
      ...identify(document),
      theme,
      fold: ids.filter((id) => folded.get(id)),
      unfold: ids.filter((id) => !folded.get(id)),
      cycle: cycle && toProtocol(cycle),
    };
  }

  private async draw(): Promise<void> {
    const { document, panel } = this;
    if (!panel?.visible || !document || document.isClosed) return;
    panel.title = `Diagram of ${fileName(document.uri)}`;
    try {
      const params = this.params(document, currentTheme());
      const diagram = await this.latest.ask((token) => this.server.request(DIAGRAM, params, token));
      if (diagram === undefined) return;
      const isFirst = !this.drawn;
      this.drawn = diagram ?? undefined;
      if (diagram) {
        this.post({ type: "diagram", uri: params.textDocument.uri, diagram });
        this.post({ type: "light", ids: this.wishesFor(document).lit });
        this.followCursor(isFirst);
      } else {
        this.post({ type: "notice", text: "There is nothing to draw in this file yet.", clear: true });
      }
    } catch (error) {
      this.post({ type: "notice", text: messageOf(error), clear: false });
    }
  }

  /** While the user is in the diagram, the selection is theirs. After an edit, the ranges fit only the next diagram. */
  private followCursor(reveal: boolean): void {
    const editor = this.document && editorsOf(this.document)[0];
    if (!editor || editor.document.version !== this.drawn?.version || this.panel?.active) return;
    this.post({ type: "select", id: innermostAt(this.drawn.elements, editor.selection.active)?.id, reveal });
  }

  private async receive(message: FromDiagram): Promise<void> {
    if (!this.document) return;
    switch (message.type) {
      case "reveal":
        return this.reveal(this.document, message.id, message.focus);
      case "fold":
        for (const id of message.ids) this.wishesFor(this.document).folded.set(id, message.folded);
        return this.draw();
      case "export":
        return this.export();
    }
  }

  /** Another file is opened only on going there, since the diagram would follow it. */
  private async reveal(document: vscode.TextDocument, id: string, focus: boolean): Promise<void> {
    const element = this.drawn?.elements.find((candidate) => candidate.id === id);
    const editor = editorsOf(document)[0];
    if (!element || (!focus && (element.uri !== undefined || !editor))) return;
    const { start } = toRange(element.range);
    await vscode.window.showTextDocument(element.uri ? vscode.Uri.parse(element.uri) : document.uri, {
      viewColumn: editor?.viewColumn ?? vscode.ViewColumn.One,
      selection: new vscode.Range(start, start),
      preserveFocus: !focus,
    });
  }

  private post(message: ToDiagram): void {
    void this.panel?.webview.postMessage(message);
  }
}

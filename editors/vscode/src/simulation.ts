// The simulation panel. There is one simulation at a time; the server keeps its ticks.
import * as vscode from "vscode";
import { besideChart } from "./charts";
import type { DiagramPanel } from "./diagram";
import { Marks } from "./marks";
import { currentTheme, openPage } from "./page";
import { CYCLE, LOAD, SAVE, SEEK, START, STEP, STOP, TIMING, identify, toProtocol } from "./protocol";
import { messageOf, reporting } from "./report";
import type { Server } from "./server";
import type { FromSimulation, SimulationInterface, SimulationState, ToSimulation, Values } from "./shapes";

const VIEW = "tickwise.simulation";
const WRITTEN_TRACES = {
  CSV: ["csv"],
  "JSON lines": ["jsonl"],
  "KIELER trace": ["ktrace"],
  "Value change dump": ["vcd"],
};

interface Run {
  id: number;
  document: vscode.TextDocument;
  isOutdated: boolean;
  ports: SimulationInterface;
  state: SimulationState;
}

export class SimulationPanel implements vscode.WebviewViewProvider {
  private view?: vscode.WebviewView;
  private run?: Run;
  /** Of the last run, also once that has ended. */
  private last?: { chart: vscode.Uri; anyway: boolean };
  private readonly marks: Marks;

  constructor(
    private readonly context: vscode.ExtensionContext,
    private readonly server: Server,
    private readonly diagram: DiagramPanel,
  ) {
    this.marks = new Marks(context);
    context.subscriptions.push(
      vscode.window.registerWebviewViewProvider(VIEW, this, { webviewOptions: { retainContextWhenHidden: true } }),
      vscode.window.onDidChangeActiveColorTheme(() => reporting(() => this.run && this.present(this.run))),
      vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
        if (document !== this.run?.document || contentChanges.length === 0) return;
        this.run.isOutdated = true;
        this.post({ type: "outdated" });
      }),
      server.onDidStop(() => this.close()),
    );
  }

  resolveWebviewView(view: vscode.WebviewView): void {
    this.view = view;
    const page = openPage<FromSimulation>(view.webview, this.context.extensionUri, "simulation", {
      ready: () => this.introduce(),
      receive: (message) => this.receive(message),
    });
    view.onDidDispose(() => {
      page.dispose();
      if (this.view === view) this.view = undefined;
    });
  }

  /** Runs up to the tick in which the conflict or cycle at the position, or else the first, happens. */
  async replay(document: vscode.TextDocument, position = new vscode.Position(0, 0)): Promise<void> {
    const cycle = await this.server.request(CYCLE, { ...identify(document), position: toProtocol(position) });
    if (!cycle?.data?.witness) throw new Error("no inputs are known that lead to a causality error here");
    await this.start(document, true, cycle.data.witness);
  }

  private async launch(document: vscode.TextDocument, anyway: boolean, ticks: Values[]): Promise<Run> {
    const params = { ...identify(document), trusted: vscode.workspace.isTrusted, anyway };
    const { id, state, ...ports } = await this.server.request(START, params);
    const run = { id, document, isOutdated: false, ports, state };
    try {
      for (const inputs of ticks) if (!run.state.error) run.state = await this.server.request(STEP, { id, inputs });
    } catch (error) {
      await this.server.request(STOP, { id });
      throw error;
    }
    return run;
  }

  /** With `anyway`, causality errors do not keep the chart from running. */
  async start(document: vscode.TextDocument, anyway = false, ticks: Values[] = []): Promise<void> {
    const run = await vscode.window.withProgress(
      { location: vscode.ProgressLocation.Window, title: "Starting the simulation" },
      () => this.launch(document, anyway, ticks),
    );
    const earlier = this.run;
    this.last = { chart: document.uri, anyway };
    this.run = run;
    if (earlier) await this.end(earlier);
    await this.introduce();
    await vscode.commands.executeCommand("setContext", "tickwise.hasSimulation", true);
    await vscode.commands.executeCommand(`${VIEW}.focus`);
  }

  private async end(run: Run): Promise<void> {
    this.diagram.light(run.document, []);
    await this.server.request(STOP, { id: run.id });
  }

  private close(): void {
    if (this.run) this.diagram.light(this.run.document, []);
    this.run = undefined;
    this.marks.show();
    this.post({ type: "ended" });
  }

  private async introduce(): Promise<void> {
    const { run } = this;
    if (!run) {
      this.post({ type: "ended" });
      return;
    }
    this.post({ type: "start", ports: run.ports });
    if (run.isOutdated) this.post({ type: "outdated" });
    await this.present(run);
  }

  private async present(run: Run): Promise<void> {
    const { svg } = await this.server.request(TIMING, { id: run.id, theme: currentTheme() });
    if (run !== this.run) return;
    const { state } = run;
    this.post({ type: "state", state, timing: svg });
    run.state = { ...state, printed: "" };
    this.marks.show(state);
    this.diagram.light(
      run.document,
      [...state.states, ...state.transitions].flatMap(({ id }) => id ?? []),
    );
  }

  private async receive(message: FromSimulation): Promise<void> {
    const { run, last } = this;
    if (message.type === "restart" && last)
      return this.start(await vscode.workspace.openTextDocument(last.chart), last.anyway);
    if (!run) return;
    try {
      const state = await this.perform(run, message);
      if (!state) return;
      run.state = state;
      await this.present(run);
    } catch (error) {
      if (run === this.run) this.post({ type: "failure", of: message.type, message: messageOf(error) });
    }
  }

  /** Gives the new state, if there is one. */
  private async perform(run: Run, message: FromSimulation): Promise<SimulationState | undefined> {
    const { id } = run;
    switch (message.type) {
      case "step":
        return this.server.request(STEP, { id, inputs: message.inputs });
      case "seek":
        return this.server.request(SEEK, { id, tick: message.tick });
      case "load":
        return this.load(run);
      case "save":
        await this.save(run);
        break;
      case "stop":
        this.close();
        await this.end(run);
        break;
    }
    return undefined;
  }

  private async load({ id, document }: Run): Promise<SimulationState | undefined> {
    const defaultUri = document.isUntitled ? undefined : vscode.Uri.joinPath(document.uri, "..");
    const [uri] = (await vscode.window.showOpenDialog({ title: "Load Trace", defaultUri })) ?? [];
    return uri && this.server.request(LOAD, { id, uri: uri.toString() });
  }

  private async save({ id, document }: Run): Promise<void> {
    const defaultUri = besideChart(document, ".csv");
    const uri = await vscode.window.showSaveDialog({ title: "Save Trace", defaultUri, filters: WRITTEN_TRACES });
    // The dialog has asked before replacing a file.
    if (uri) await this.server.request(SAVE, { id, uri: uri.toString(), overwrite: true });
  }

  private post(message: ToSimulation): void {
    void this.view?.webview.postMessage(message);
  }
}

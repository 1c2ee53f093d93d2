// The server's own requests, as docs/lsp.md describes them.
import * as vscode from "vscode";
import {
  type Diagnostic,
  type ExecuteCommandParams,
  type TextDocumentPositionParams,
  type Location,
  type Position,
  type Range,
  RequestType,
  type TextDocumentIdentifier,
} from "vscode-languageclient";
import type { Diagram, SimulationInterface, SimulationState, Theme, Values } from "./shapes";

interface AboutDocument {
  textDocument: TextDocumentIdentifier;
}

export interface Verdict {
  reason?: string;
}

export interface DiagramParams extends AboutDocument {
  theme: Theme;
  fold: string[];
  unfold: string[];
  cycle?: Position;
}

export interface Cycle extends Diagnostic {
  /** The inputs of each tick, up to the one in which the error happens. */
  data?: { witness?: Values[] };
}

export const GENERATE_COMMAND = "tickwise.generate";
export const EXECUTE = new RequestType<ExecuteCommandParams, { files: string[] }, void>("workspace/executeCommand");
export const VERDICT = new RequestType<AboutDocument, Verdict | null, void>("tickwise/verdict");
export const COUNTERPART = new RequestType<TextDocumentPositionParams & { folder?: string }, Location[], void>(
  "tickwise/counterpart",
);
export const CYCLE = new RequestType<TextDocumentPositionParams, Cycle | null, void>("tickwise/cycle");
export const DIAGRAM = new RequestType<DiagramParams, Diagram | null, void>("tickwise/diagram");

type Id = number;

function simulation<Params, Result = SimulationState>(name: string) {
  return new RequestType<Params, Result, void>(`tickwise/simulation/${name}`);
}

export const START = simulation<
  AboutDocument & { trusted: boolean; anyway: boolean },
  SimulationInterface & { id: Id; state: SimulationState }
>("start");
export const STEP = simulation<{ id: Id; inputs?: Values }>("step");
export const SEEK = simulation<{ id: Id; tick: number }>("seek");
export const LOAD = simulation<{ id: Id; uri: string }>("load");
export const SAVE = simulation<{ id: Id; uri: string; overwrite: boolean }, null>("save");
export const TIMING = simulation<{ id: Id; theme: Theme }, { svg: string }>("timing");
export const STOP = simulation<{ id: Id }, null>("stop");

export function identify(document: vscode.TextDocument): AboutDocument {
  return { textDocument: { uri: document.uri.toString() } };
}

export function toProtocol({ line, character }: vscode.Position): Position {
  return { line, character };
}

export function toRange({ start, end }: Range): vscode.Range {
  return new vscode.Range(start.line, start.character, end.line, end.character);
}

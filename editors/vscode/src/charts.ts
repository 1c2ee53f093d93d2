// "Chart" stands for a program in any language of languages.json.
import * as vscode from "vscode";
import languages from "../languages.json";

export const LANGUAGE_IDS = languages.map(({ id }) => id);

export const CHARTS = LANGUAGE_IDS.flatMap((language) => ["file", "untitled"].map((scheme) => ({ language, scheme })));

export function isChart(document: vscode.TextDocument): boolean {
  return vscode.languages.match(CHARTS, document) > 0;
}

/** Whether the server can simulate it despite causality errors. */
export function runsAnyway(document: vscode.TextDocument): boolean {
  return languages.some((language) => language.id === document.languageId && language.runsAnyway);
}

export function activeChart(): vscode.TextDocument | undefined {
  const document = vscode.window.activeTextEditor?.document;
  return document && isChart(document) ? document : undefined;
}

export function editorsOf(document: vscode.TextDocument): vscode.TextEditor[] {
  return vscode.window.visibleTextEditors.filter((editor) => editor.document === document);
}

export function fileName(uri: vscode.Uri): string {
  return uri.path.slice(uri.path.lastIndexOf("/") + 1);
}

/** Where to suggest saving something that is made from the chart. */
export function besideChart(document: vscode.TextDocument, extension: string): vscode.Uri | undefined {
  const { uri } = document;
  return document.isUntitled ? undefined : uri.with({ path: uri.path.replace(/(\.[^./]*)?$/, extension) });
}

// Asks where generated code should go, has the server write it there, and opens it. The server refuses to replace
// a file that it did not generate.
import { dirname, resolve } from "node:path";
import * as vscode from "vscode";

async function browse(start?: string): Promise<string | undefined> {
  const chosen = await vscode.window.showOpenDialog({
    canSelectFiles: false,
    canSelectFolders: true,
    defaultUri: start === undefined ? undefined : vscode.Uri.file(start),
    openLabel: "Generate Here",
  });
  return chosen?.[0]?.fsPath;
}

async function askFolder(home: string, last?: string): Promise<string | undefined> {
  const choice = await vscode.window.showQuickPick(
    [
      ...(last && last !== home ? [{ label: "$(history) As last time", description: last }] : []),
      { label: "$(folder-active) Beside the chart", description: home },
      { label: "$(folder-opened) Another folder…", description: undefined },
    ],
    { title: "Where should the code go?", placeHolder: "Set tickwise.outputFolder to skip this question" },
  );
  return choice && (choice.description ?? browse(last ?? home));
}

function folderSetting(chart: vscode.Uri): string {
  return vscode.workspace.getConfiguration("tickwise", chart).get("outputFolder", "");
}

function memoryKey(chart: vscode.Uri): string {
  return `outputFolder ${chart.toString()}`;
}

/** Where the chart's code has gone, as seen from the chart's folder. */
export function knownFolder(memory: vscode.Memento, chart: vscode.Uri): string {
  return folderSetting(chart) || memory.get(memoryKey(chart), ".");
}

async function chooseFolder(memory: vscode.Memento, chart: vscode.Uri): Promise<string | undefined> {
  if (chart.scheme !== "file") return browse();
  const home = dirname(chart.fsPath);
  const setting = folderSetting(chart);
  if (setting.length > 0) return resolve(home, setting);
  const key = memoryKey(chart);
  const folder = await askFolder(home, memory.get(key));
  if (folder) await memory.update(key, folder);
  return folder;
}

/** Takes the place of the server's command, also where a code action runs that. */
export async function generate(
  memory: vscode.Memento,
  [uri, target, given]: string[],
  execute: (args: unknown[]) => Promise<{ files: string[] }>,
): Promise<void> {
  if (uri === undefined) return;
  const folder = given ?? (await chooseFolder(memory, vscode.Uri.parse(uri)));
  if (folder === undefined) return;
  const first = (await execute([uri, target ?? "c", folder])).files[0];
  // Not every target is text.
  if (first) await vscode.commands.executeCommand("vscode.open", vscode.Uri.parse(first), { preview: false });
}

// Goes from a statement to its lines of generated hardware, and from such a line back.
import * as vscode from "vscode";
import { knownFolder } from "./generate";
import { COUNTERPART, identify, toProtocol, toRange } from "./protocol";
import type { Server } from "./server";

export async function goToCounterpart(server: Server, memory: vscode.Memento): Promise<void> {
  const editor = vscode.window.activeTextEditor;
  if (!editor) throw new Error("this command needs a chart or a generated module in the active editor");
  const { document, selection } = editor;
  const found = await server.request(COUNTERPART, {
    ...identify(document),
    position: toProtocol(selection.active),
    folder: knownFolder(memory, document.uri),
  });
  const places = found.map(({ uri, range }) => new vscode.Location(vscode.Uri.parse(uri), toRange(range)));
  await vscode.commands.executeCommand(
    "editor.action.goToLocations",
    document.uri,
    selection.active,
    places,
    "gotoAndPeek",
    "This line has no counterpart",
  );
}

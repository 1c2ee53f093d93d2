// A webview that runs one of the scripts in ../webview, and typed messages to and from it.
import * as vscode from "vscode";
import { reporting } from "./report";
import type { Theme } from "./shapes";

export interface Listener<From> {
  /** The page has loaded, for the first time or again, and knows nothing yet. */
  ready(): unknown;
  receive(message: From): unknown;
}

export function openPage<From>(
  webview: vscode.Webview,
  root: vscode.Uri,
  name: string,
  listener: Listener<From>,
): vscode.Disposable {
  const own = webview.cspSource;
  const base = webview.asWebviewUri(vscode.Uri.joinPath(root, name)).toString();
  webview.options = { enableScripts: true, enableForms: true, localResourceRoots: [root] };
  webview.html = `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy"
  content="default-src 'none'; script-src ${own}; style-src ${own}; font-src ${own}; base-uri 'none'; form-action 'none'">
<title>Tickwise ${name}</title>
<link rel="stylesheet" href="${base}.css">
<script defer src="${base}.js"></script>
</head>
<body></body>
</html>`;
  return webview.onDidReceiveMessage((message: From | "ready") =>
    reporting(() => (message === "ready" ? listener.ready() : listener.receive(message))),
  );
}

export function currentTheme(): Theme {
  const { kind } = vscode.window.activeColorTheme;
  return kind === vscode.ColorThemeKind.Dark || kind === vscode.ColorThemeKind.HighContrast ? "dark" : "light";
}

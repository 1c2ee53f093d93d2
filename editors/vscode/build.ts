// usage: node - FOLDER VERSION < (this file, bundled)
// Lays the extension out in FOLDER, all but the server. Run from this folder, by scripts/vscode.
import { build, type BuildOptions } from "esbuild";
import { cpSync, existsSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import common from "./language-configuration.json";
import languages from "./languages.json";
import manifest from "./package.json";

const [folder = "", version = ""] = process.argv.slice(2);

// So that states keep the colour that the grammar gives them, and stand out from variables in any theme.
const SCOPES = { enumMember: ["entity.name.function.state"] };

function writeJson(path: string, value: unknown): string {
  writeFileSync(join(folder, path), JSON.stringify(value, null, 2));
  return path;
}

function copy(path: string): string {
  cpSync(path, join(folder, path));
  return path;
}

/** All that the manifest says about languages follows from languages.json. */
function writeManifest(): void {
  const ids = languages.map(({ id }) => id);
  const contributes = {
    ...manifest.contributes,
    languages: languages.map(({ id, name, extensions, comments }) => ({
      id,
      aliases: [name],
      extensions,
      icon: { light: "icon.png", dark: "icon.png" },
      configuration: writeJson(`${id}.configuration.json`, { ...common, comments }),
    })),
    grammars: ids.map((id) => ({
      language: id,
      scopeName: `source.${id}`,
      path: copy(`syntaxes/${id}.tmLanguage.json`),
    })),
    snippets: ids
      .filter((id) => existsSync(`snippets/${id}.json`))
      .map((id) => ({ language: id, path: copy(`snippets/${id}.json`) })),
    semanticTokenScopes: ids.map((language) => ({ language, scopes: SCOPES })),
    breakpoints: ids.map((language) => ({ language })),
    debuggers: manifest.contributes.debuggers.map((entry) => ({ ...entry, languages: ids })),
    configurationDefaults: Object.fromEntries(ids.map((id) => [`[${id}]`, { "editor.tabSize": 2 }])),
  };
  writeJson("package.json", {
    ...manifest,
    version,
    contributes,
    activationEvents: [...manifest.activationEvents, ...ids.map((id) => `onLanguage:${id}`)],
    files: ["**"],
    dependencies: undefined,
    devDependencies: undefined,
  });
}

/** Gives the folders of the packages that went into the bundles. */
async function bundle(options: BuildOptions): Promise<string[]> {
  const { metafile } = await build({ ...options, bundle: true, minify: true, metafile: true, outdir: folder });
  return Object.keys(metafile.inputs).flatMap((path) => /.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
}

function notice(packageFolder: string): string {
  const { name, license } = JSON.parse(readFileSync(join(packageFolder, "package.json"), "utf8")) as {
    name: string;
    license: string;
  };
  const texts = readdirSync(packageFolder)
    .filter((file) => /^licen[cs]e/i.test(file))
    .map((file) => readFileSync(join(packageFolder, file), "utf8"));
  return [`==== ${name} (${license})`, ...texts].join("\n\n");
}

async function main(): Promise<void> {
  writeManifest();
  ["README.md", "icon.png"].forEach(copy);
  const packages = await Promise.all([
    bundle({ entryPoints: ["src/extension.ts", "src/dot.ts"], platform: "node", external: ["vscode"] }),
    bundle({ entryPoints: ["webview/diagram.ts", "webview/simulation.ts"], loader: { ".ttf": "file" } }),
  ]);
  writeFileSync(join(folder, "licenses", "npm.txt"), [...new Set(packages.flat())].map(notice).join("\n\n"));
}

void main();

// Stands in for the program `dot`, so that diagrams need no Graphviz on the machine. It runs as a process of its
// own, which the server can end at a deadline.
import { instance } from "@viz-js/viz";
import { createInterface } from "node:readline";
import { parseArgs } from "node:util";

async function main(): Promise<void> {
  const { values } = parseArgs({ options: { format: { type: "string", short: "T", default: "dot" } } });
  const graphviz = await instance();
  let graph = "";
  // This build reads one graph at a time, and the server ends each with a brace on a line of its own.
  for await (const line of createInterface({ input: process.stdin })) {
    graph += `${line}\n`;
    if (line === "}") {
      process.stdout.write(graphviz.renderString(graph, { format: values.format }));
      graph = "";
    }
  }
}

void main();

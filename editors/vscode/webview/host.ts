// What both pages need: messages, and building elements without ever reading text as HTML.
import "@vscode/codicons/dist/codicon.css";
import "./page.css";

const api = acquireVsCodeApi();

export interface Host<From, To> {
  send: (message: From) => void;
  listen: (receive: (message: To) => void) => void;
}

export function connect<From, To>(): Host<From, To> {
  return {
    send: (message) => api.postMessage(message),
    listen: (receive) => {
      window.addEventListener("message", (event: MessageEvent<To>) => receive(event.data));
      api.postMessage("ready");
    },
  };
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function icon(name: string): HTMLElement {
  return make("span", { className: `codicon codicon-${name}`, ariaHidden: "true" });
}

export function tool(iconName: string, label: string, onclick: () => void): HTMLButtonElement {
  return make("button", { type: "button", className: "tool", title: label, ariaLabel: label, onclick }, icon(iconName));
}

export function parseSvg(text: string): Element {
  return new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
}

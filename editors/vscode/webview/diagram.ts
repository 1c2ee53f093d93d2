// The page that shows the server's SVG, with selection, folding and keys.
import type { Diagram, DiagramElement, FromDiagram, ToDiagram } from "../src/shapes";
import { connect, make, parseSvg, tool } from "./host";
import { Viewport } from "./viewport";
import "./diagram.css";

const ZOOM_STEP = 1.25;
const PAN_STEP = 60;
const KEYS_HELP = "Diagram. Up and down select, left and right fold, Enter goes to the text, Shift and arrows pan";

const { send, listen } = connect<FromDiagram, ToDiagram>();
const picture = make("div", { className: "picture" });
const frame = make("main", { tabIndex: 0, role: "application", ariaLabel: KEYS_HELP }, picture);
const notice = make("p", { className: "banner", role: "status" });
const spoken = make("p", { className: "spoken", ariaLive: "polite" });
const viewport = new Viewport(frame, picture);

let shownUri = "";
let shownSvg = "";
let elements = new Map<string, DiagramElement>();
let groups = new Map<string, Element>();
let selected: DiagramElement | undefined;

function mark(className: string, ids: string[]): void {
  for (const group of picture.querySelectorAll(`.${className}`)) group.classList.remove(className);
  for (const id of ids) groups.get(id)?.classList.add(className);
}

/** How far the element has moved that the user is most likely to look at. */
function shiftTo(fresh: Map<string, DiagramElement>): [number, number] {
  let anchor: DiagramElement | undefined;
  for (const element of elements.values()) {
    if (!fresh.has(element.id)) continue;
    if (!anchor || viewport.distance(element.bounds) < viewport.distance(anchor.bounds)) anchor = element;
  }
  if (selected && fresh.has(selected.id) && viewport.shows(selected.bounds)) anchor = selected;
  const moved = anchor && fresh.get(anchor.id);
  return anchor && moved ? [moved.bounds[0] - anchor.bounds[0], moved.bounds[1] - anchor.bounds[1]] : [0, 0];
}

/** An equal picture stays, since replacing it would swallow a click that is under way. */
function draw(svg: string): void {
  if (svg !== shownSvg) picture.replaceChildren(svg && parseSvg(svg));
  shownSvg = svg;
}

function show(uri: string, diagram: Diagram): void {
  const fresh = new Map(diagram.elements.map((element) => [element.id, element]));
  draw(diagram.svg);
  viewport.replace(diagram.width, diagram.height, shiftTo(fresh));
  if (uri !== shownUri) viewport.fit();
  shownUri = uri;
  elements = fresh;
  groups = new Map(
    [...picture.querySelectorAll("[data-id]")].map((group) => [group.getAttribute("data-id") ?? "", group]),
  );
  notice.textContent = diagram.notice ?? "";
  select(selected?.id);
}

function select(id = ""): void {
  selected = elements.get(id);
  mark("selected", [id]);
}

function choose(element?: DiagramElement, focus = false): void {
  if (!element) return;
  select(element.id);
  spoken.textContent = `${element.kind} ${groups.get(element.id)?.querySelector("text")?.textContent ?? ""}`;
  send({ type: "reveal", id: element.id, focus });
}

function goTo(element?: DiagramElement): void {
  choose(element);
  if (element) viewport.reveal(element.bounds);
}

function selectNext(step: number): void {
  const all = [...elements.values()];
  goTo(all.at(selected ? (all.indexOf(selected) + step) % all.length : 0));
}

function fold(targets: DiagramElement[], folded: boolean): void {
  send({ type: "fold", ids: targets.filter((target) => target.folded === !folded).map(({ id }) => id), folded });
}

function foldOrLeave(): void {
  if (selected?.folded === false) fold([selected], true);
  else goTo(elements.get(selected?.parent ?? ""));
}

/** Regions and the chart itself stay open, or nothing would be left to see. */
function foldAll(): void {
  fold(
    [...elements.values()].filter(({ kind, parent }) => kind === "state" && parent !== undefined),
    true,
  );
}

function elementOf({ target }: Event): DiagramElement | undefined {
  const group = target instanceof Element ? target.closest("[data-id]") : null;
  return elements.get(group?.getAttribute("data-id") ?? "");
}

const KEYS: Record<string, () => void> = {
  "+": () => viewport.zoom(ZOOM_STEP),
  "=": () => viewport.zoom(ZOOM_STEP),
  "-": () => viewport.zoom(1 / ZOOM_STEP),
  "0": () => viewport.fit(),
  ArrowDown: () => selectNext(1),
  ArrowUp: () => selectNext(-1),
  ArrowLeft: foldOrLeave,
  ArrowRight: () => fold(selected ? [selected] : [], false),
  Enter: () => choose(selected, true),
};

const SHIFTED_KEYS: Record<string, () => void> = {
  ArrowDown: () => viewport.pan(0, -PAN_STEP),
  ArrowUp: () => viewport.pan(0, PAN_STEP),
  ArrowLeft: () => viewport.pan(PAN_STEP, 0),
  ArrowRight: () => viewport.pan(-PAN_STEP, 0),
};

frame.addEventListener("keydown", (event) => {
  const action = (event.shiftKey ? SHIFTED_KEYS[event.key] : undefined) ?? KEYS[event.key];
  if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action();
});

frame.addEventListener("click", (event) => {
  if (viewport.wasDragged) return;
  const element = elementOf(event);
  if (element && event.target instanceof Element && event.target.closest(".fold")) fold([element], !element.folded);
  else choose(element, event.detail > 1);
});

document.body.append(
  make(
    "header",
    { role: "toolbar", ariaLabel: "Diagram" },
    tool("zoom-out", "Zoom out (-)", () => viewport.zoom(1 / ZOOM_STEP)),
    tool("zoom-in", "Zoom in (+)", () => viewport.zoom(ZOOM_STEP)),
    tool("screen-full", "Fit (0)", () => viewport.fit()),
    make("hr"),
    tool("collapse-all", "Fold all", foldAll),
    tool("expand-all", "Unfold one level", () => fold([...elements.values()], false)),
    make("hr"),
    tool("export", "Export as SVG", () => send({ type: "export" })),
  ),
  notice,
  frame,
  spoken,
);

listen((message) => {
  switch (message.type) {
    case "diagram":
      show(message.uri, message.diagram);
      break;
    case "notice":
      notice.textContent = message.text;
      if (message.clear) draw("");
      break;
    case "select":
      select(message.id);
      if (selected && message.reveal) viewport.reveal(selected.bounds);
      break;
    case "light":
      mark("active", message.ids);
      break;
  }
});

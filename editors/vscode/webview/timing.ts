// Shows the server's timing diagram, scrolled to the newest tick, with the names of the rows kept in sight.
import { make, parseSvg } from "./host";

function names(diagram: Element): HTMLElement {
  const copy = diagram.cloneNode(true) as Element;
  for (const part of copy.querySelectorAll(".tick, path")) part.remove();
  const column = make("div", { className: "names" }, copy);
  column.style.width = `${diagram.querySelector(".tick rect")?.getAttribute("x") ?? 0}px`;
  return column;
}

export class Timing {
  readonly element = make("div", { className: "timing", tabIndex: 0, role: "img", ariaLabel: "Timing diagram" });

  constructor(seek: (tick: number) => void) {
    this.element.addEventListener("click", ({ target }) => {
      const column = target instanceof Element ? target.closest("[data-tick]") : null;
      if (column) seek(Number(column.getAttribute("data-tick")));
    });
  }

  show(tick: number, svg: string): void {
    if (tick === 0) {
      this.element.replaceChildren(make("p", { className: "off" }, "Set the inputs, then press Step or Enter."));
      return;
    }
    const diagram = parseSvg(svg);
    this.element.replaceChildren(diagram, names(diagram));
    this.element.scrollLeft = this.element.scrollWidth;
  }
}

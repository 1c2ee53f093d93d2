// Zooms and pans a picture within a frame.
import type { Bounds } from "../src/shapes";

const MARGIN = 16;
const LEAST_SCALE = 0.02;
const MOST_SCALE = 6;
const MOST_FITTED_SCALE = 1.5;
const DRAG_PIXELS = 4;

export class Viewport {
  private x = 0;
  private y = 0;
  private scale = 1;
  private width = 0;
  private height = 0;
  /** Until the user zooms or pans, all of the picture stays in sight. */
  private isFitted = true;
  /** Whether the last press of a button was a drag, and so no click. */
  wasDragged = false;

  constructor(
    private readonly frame: HTMLElement,
    private readonly picture: HTMLElement,
  ) {
    new ResizeObserver(() => {
      if (this.isFitted) this.fit();
    }).observe(frame);
    frame.addEventListener("wheel", (event) => this.onWheel(event), { passive: false });
    frame.addEventListener("pointerdown", (event) => this.onPress(event));
  }

  /** Takes a picture of a new size, in which what the user looks at has moved by `shift`. */
  replace(width: number, height: number, [right, down]: [number, number]): void {
    this.width = width;
    this.height = height;
    this.moveBy(-right * this.scale, -down * this.scale);
    if (!this.isFitted) return;
    if (this.scale > this.fittedScale()) this.fit();
    else this.reveal([0, 0, width, height]);
  }

  fit(): void {
    this.isFitted = true;
    this.scale = this.fittedScale();
    this.x = (this.frame.clientWidth - this.width * this.scale) / 2;
    this.y = (this.frame.clientHeight - this.height * this.scale) / 2;
    this.moveBy(0, 0);
  }

  /** The point of the frame stays where it is. */
  zoom(factor: number, x = this.frame.clientWidth / 2, y = this.frame.clientHeight / 2): void {
    const scale = Math.min(Math.max(this.scale * factor, Math.min(LEAST_SCALE, this.fittedScale())), MOST_SCALE);
    const growth = scale / this.scale - 1;
    this.scale = scale;
    this.pan((this.x - x) * growth, (this.y - y) * growth);
  }

  pan(right: number, down: number): void {
    this.isFitted = false;
    this.moveBy(right, down);
  }

  /** Moves as little as it takes to bring a part of the picture into sight. */
  reveal([x, y, width, height]: Bounds): void {
    this.moveBy(
      shiftIntoSight(this.x + x * this.scale, width * this.scale, this.frame.clientWidth),
      shiftIntoSight(this.y + y * this.scale, height * this.scale, this.frame.clientHeight),
    );
  }

  /** How far the middle of a part of the picture is from that of the frame. */
  distance([x, y, width, height]: Bounds): number {
    return Math.hypot(
      this.x + (x + width / 2) * this.scale - this.frame.clientWidth / 2,
      this.y + (y + height / 2) * this.scale - this.frame.clientHeight / 2,
    );
  }

  shows(bounds: Bounds): boolean {
    return this.distance(bounds) < Math.max(this.frame.clientWidth, this.frame.clientHeight) / 2;
  }

  private fittedScale(): number {
    const room = (length: number) => Math.max(length - 2 * MARGIN, MARGIN);
    return Math.min(
      room(this.frame.clientWidth) / this.width,
      room(this.frame.clientHeight) / this.height,
      MOST_FITTED_SCALE,
    );
  }

  private moveBy(right: number, down: number): void {
    this.x += right;
    this.y += down;
    this.picture.style.transform = `translate(${this.x}px, ${this.y}px) scale(${this.scale})`;
  }

  private onWheel(event: WheelEvent): void {
    event.preventDefault();
    const { left, top } = this.frame.getBoundingClientRect();
    if (event.ctrlKey || event.metaKey)
      this.zoom(Math.exp(-event.deltaY / 400), event.clientX - left, event.clientY - top);
    else this.pan(-event.deltaX, -event.deltaY);
  }

  private onPress(press: PointerEvent): void {
    if (press.button === 2) return;
    this.wasDragged = false;
    let last = press;
    const drag = new AbortController();
    const onMove = (move: PointerEvent) => {
      const [right, down] = [move.clientX - last.clientX, move.clientY - last.clientY];
      this.wasDragged ||= Math.hypot(right, down) > DRAG_PIXELS;
      if (!this.wasDragged) return;
      this.frame.setPointerCapture(move.pointerId);
      this.pan(right, down);
      last = move;
    };
    window.addEventListener("pointermove", onMove, { signal: drag.signal });
    for (const end of ["pointerup", "pointercancel"])
      window.addEventListener(end, () => drag.abort(), { signal: drag.signal });
  }
}

/** Along one axis. What is larger than the frame only has to cover it. */
function shiftIntoSight(start: number, length: number, room: number): number {
  const toStart = MARGIN - start;
  const toEnd = room - MARGIN - length - start;
  return Math.min(Math.max(0, Math.min(toStart, toEnd)), Math.max(toStart, toEnd));
}

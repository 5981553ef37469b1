/** Pan and zoom by drag, pinch and wheel. Until the player steers, the table fits itself. */

import { useRef, useState } from "preact/hooks";
import type { Point } from "../../ui/shapes.ts";

/** A point of the drawing is on the screen at `scale` times itself, plus (`x`, `y`). */
export interface Shot extends Point {
  scale: number;
}

const LEAST_SCALE = 0.08;
const GREATEST_SCALE = 2;
/** A press that moves less than this many pixels is a click. */
const SLOP = 8;

export interface Camera {
  shot: Shot;
  steered: boolean;
  zoom(factor: number, about: Point): void;
  fit(): void;
  handlers: {
    onPointerDown(event: PointerEvent): void;
    onPointerMove(event: PointerEvent): void;
    onPointerUp(event: PointerEvent): void;
    onPointerCancel(event: PointerEvent): void;
    onWheel(event: WheelEvent): void;
    onFocusIn(event: FocusEvent): void;
  };
}

function pointOf(event: MouseEvent): Point {
  const { x, y } = (event.currentTarget as Element).getBoundingClientRect();
  return { x: event.clientX - x, y: event.clientY - y };
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function useCamera(fitted: Shot): Camera {
  const [steered, setSteered] = useState<Shot | null>(null);
  const fingers = useRef(new Map<number, Point>()).current;

  /** Scales by `factor`, and brings what was under `from` to `to`. */
  function steer(factor: number, from: Point, to: Point): void {
    setSteered((old) => {
      const shot = old ?? fitted;
      const scale = Math.min(Math.max(shot.scale * factor, LEAST_SCALE), GREATEST_SCALE);
      const grown = scale / shot.scale;
      return { scale, x: to.x - (from.x - shot.x) * grown, y: to.y - (from.y - shot.y) * grown };
    });
  }

  function onPointerMove(event: PointerEvent): void {
    const surface = event.currentTarget as Element;
    const [from, to] = [fingers.get(event.pointerId), pointOf(event)];
    if (!from || event.buttons === 0) return;
    if (!surface.hasPointerCapture(event.pointerId) && distance(from, to) < SLOP) return;
    surface.setPointerCapture(event.pointerId);
    const other = [...fingers.values()].find((finger) => finger !== from);
    if (other) steer(distance(to, other) / Math.max(distance(from, other), 1), other, other);
    else steer(1, from, to);
    fingers.set(event.pointerId, to);
  }

  const lift = (event: PointerEvent): void => void fingers.delete(event.pointerId);
  return {
    shot: steered ?? fitted,
    steered: steered !== null,
    zoom: (factor, about) => steer(factor, about, about),
    fit: () => setSteered(null),
    handlers: {
      onPointerDown(event) {
        if (event.isPrimary) fingers.clear();
        fingers.set(event.pointerId, pointOf(event));
      },
      onFocusIn(event) {
        // The keyboard can reach a cell that has been steered out of sight.
        if ((event.target as Element).matches(":focus-visible")) setSteered(null);
      },
      onPointerMove,
      onPointerUp: lift,
      onPointerCancel: lift,
      onWheel(event) {
        event.preventDefault();
        steer(Math.exp(-event.deltaY / 400), pointOf(event), pointOf(event));
      },
    },
  };
}

/** Playing by keyboard. Whatever can be chosen is a spot, and the arrow keys go between spots. */

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { type Point, translate } from "../ui/shapes.ts";
import { t } from "../words/index.ts";

type Focusable = HTMLElement | SVGElement;

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

function centre(element: Element): Point {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** The nearest spot in a direction, favouring those straight ahead. */
function nextSpot(spots: Focusable[], from: Element, way: Point): Focusable | undefined {
  const start = centre(from);
  const ahead = spots.flatMap((spot) => {
    const { x, y } = centre(spot);
    const along = (x - start.x) * way.x + (y - start.y) * way.y;
    const across = Math.abs((x - start.x) * way.y + (y - start.y) * way.x);
    return along > 1 ? [{ spot, cost: along + 2 * across }] : [];
  });
  return ahead.sort((a, b) => a.cost - b.cost)[0]?.spot;
}

/** Holds a table. While the keyboard is in use, focus follows the turn instead of getting lost. */
export function Spots({ children }: { children: ComponentChildren }): JSX.Element {
  const ref = useRef<HTMLElement>(null);

  useEffect(() => {
    const area = ref.current;
    if (!area) return;
    const all = (kind = ""): Focusable[] => [
      ...area.querySelectorAll<Focusable>(`[data-spot]${kind}`),
    ];
    let lastSpot: string | undefined;
    let byKeyboard = false;
    let picking = false;

    const onKey = (event: KeyboardEvent): void => {
      const from = event.target as Focusable;
      byKeyboard = true;
      lastSpot = from.dataset.spot;
      picking = event.key === "Enter" || event.key === " ";
      const way = ARROWS[event.key];
      if (!way || event.altKey || event.metaKey || !lastSpot) return;
      event.preventDefault();
      nextSpot(all(), from, way)?.focus();
    };
    const onPointer = (): void => {
      byKeyboard = false;
    };
    const observer = new MutationObserver(() => {
      const target = picking ? all("[data-target]")[0] : undefined;
      picking = false;
      if (!byKeyboard || (!target && document.activeElement !== document.body)) return;
      (target ?? all().find((spot) => spot.dataset.spot === lastSpot) ?? all()[0])?.focus();
    });

    observer.observe(area, { childList: true, subtree: true, attributeFilter: ["data-target"] });
    area.addEventListener("keydown", onKey, true);
    addEventListener("pointerdown", onPointer);
    return () => {
      observer.disconnect();
      removeEventListener("pointerdown", onPointer);
    };
  }, []);

  return (
    <section class="table" aria-label={t("web-table")} ref={ref}>
      {children}
    </section>
  );
}

interface SpotProps {
  /** Its name in the game's notation. */
  name: string;
  label: string;
  at: Point;
  class?: string;
  /** Whether it is where the piece in hand can go. Picking a piece moves focus to the first. */
  target?: boolean;
  pressed?: boolean;
  onPick(): void;
  children: ComponentChildren;
}

/** A button inside a drawing. */
export function Spot(props: SpotProps): JSX.Element {
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    props.onPick();
  };
  return (
    // biome-ignore lint/a11y/useSemanticElements: SVG has no button element.
    <g
      role="button"
      tabindex={0}
      class={`spot ${props.class ?? ""}`}
      transform={translate(props.at)}
      aria-pressed={props.pressed}
      data-spot={props.name}
      data-target={props.target || undefined}
      onClick={props.onPick}
      onKeyDown={onKeyDown}
    >
      <title>{props.label}</title>
      {props.children}
    </g>
  );
}

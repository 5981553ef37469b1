/** A figure or a sign pinned on a card. */

import type { JSX } from "preact";
import { classes } from "../ui/classes.ts";
import { type Point, translate } from "../ui/shapes.ts";

interface BadgeProps {
  at: Point;
  text: string | number;
  scale?: number;
  class?: string;
}

export function Badge({ at, text, scale = 1, class: kind }: BadgeProps): JSX.Element {
  return (
    <g class={classes("badge", kind)} transform={`${translate(at)} scale(${scale})`}>
      <circle r={16} />
      <text y={6.5}>{text}</text>
    </g>
  );
}

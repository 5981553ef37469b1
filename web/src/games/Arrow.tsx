/** An arrow across a board: solid for the better move, and dashed to a cross for a wrong one. */

import type { JSX } from "preact";
import { type Point, translate } from "../ui/shapes.ts";

const HEAD = "M6 0-20-15V15Z";
const CROSS = "M-11-11 11 11M11-11-11 11";

interface ArrowProps {
  from: Point;
  to: Point;
  wrong?: boolean;
}

export function Arrow({ from, to, wrong }: ArrowProps): JSX.Element {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const [length, degrees] = [Math.hypot(across, down), (Math.atan2(down, across) * 180) / Math.PI];
  return (
    <g class={wrong ? "arrow wrong" : "arrow"} transform={translate(to)}>
      {length > 0 && (
        <g transform={`rotate(${degrees})`}>
          <path class="shaft" d={`M${12 - length} 0H-18`} />
          {!wrong && <path class="head" d={HEAD} />}
        </g>
      )}
      {wrong && <path d={CROSS} />}
    </g>
  );
}

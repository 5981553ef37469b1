/** How a rating has moved, match by match. */

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Schemas } from "../api/types.ts";
import { diamond, type Point, polygon, polyline } from "../ui/shapes.ts";
import { useSize } from "../ui/use-size.ts";
import { day } from "../ui/words.ts";
import { t } from "../words/index.ts";

const FIRST_RATING = 1500;
const [LEFT, TOP, BOTTOM, HEIGHT] = [40, 10, 130, 152];

export function RatingGraph({ points }: Schemas["RatingHistory"]): JSX.Element {
  const ref = useRef<HTMLDivElement>(null);
  const right = Math.max(useSize(ref).x, 100) - 8;
  // The server sends the last thousand, so a shorter history begins at the beginning.
  const ratings = [
    ...(points.length < 1000 ? [FIRST_RATING] : []),
    ...points.map(({ rating }) => rating),
  ];
  const low = Math.floor((Math.min(...ratings) - 1) / 100) * 100;
  const high = Math.ceil((Math.max(...ratings) + 1) / 100) * 100;
  const heightOf = (rating: number): number =>
    BOTTOM - ((rating - low) / (high - low)) * (BOTTOM - TOP);
  const line = ratings.map(
    (rating, i): Point => ({
      x: LEFT + (i / Math.max(ratings.length - 1, 1)) * (right - LEFT),
      y: heightOf(rating),
    }),
  );
  const [first, last] = [points[0], points.at(-1)];
  const [from = FIRST_RATING, to = FIRST_RATING] = [ratings[0], ratings.at(-1)];
  const label = t("web-profile-graph", { from, to, matches: points.length });
  return (
    <div ref={ref}>
      <svg class="graph" width="100%" height={HEIGHT} role="img" aria-label={label}>
        {[low, (low + high) / 2, high].map((rating) => (
          <g key={rating}>
            <path class="rule" d={`M${LEFT} ${heightOf(rating)}H${right}`} />
            <text y={heightOf(rating) + 4}>{rating}</text>
          </g>
        ))}
        <path
          class="area"
          d={polygon([{ x: LEFT, y: BOTTOM }, ...line, { x: right, y: BOTTOM }])}
        />
        <path class="course" d={polyline(line)} />
        <path
          class="marks"
          d={line
            .slice(line.length > 30 ? -1 : 0)
            .map((at) => diamond(4, 5, at))
            .join("")}
        />
        <text x={LEFT} y={HEIGHT - 4}>
          {first && day(first.at)}
        </text>
        <text x={right} y={HEIGHT - 4} text-anchor="end">
          {last && day(last.at)}
        </text>
      </svg>
    </div>
  );
}

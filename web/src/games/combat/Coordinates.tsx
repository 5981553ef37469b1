/** The names of the holes, as the play-by-play and hints use them. */

import type { JSX } from "preact";
import { translate } from "../../ui/shapes.ts";
import type { Geometry } from "./geometry.ts";

/** The letter or number of each line, round the frame. */
export function Coordinates({ geometry }: { geometry: Geometry }): JSX.Element {
  return (
    <g class="coordinates">
      {geometry.labels.map(({ text, at }) => (
        <text key={text} y={6} transform={translate(at)}>
          {text}
        </text>
      ))}
    </g>
  );
}

interface HoleTagsProps {
  geometry: Geometry;
  /** The two ends of a move. */
  holes: (string | undefined)[];
}

/** The whole names of a move's holes: over the higher one and under the lower, so that they never meet. */
export function HoleTags({ geometry, holes }: HoleTagsProps): JSX.Element {
  const named = [...new Set(holes.filter((hole) => hole !== undefined))];
  return (
    <g>
      {named
        .sort((a, b) => geometry.at(a).y - geometry.at(b).y)
        .map((hole, i) => (
          <text
            key={hole}
            class="hole-tag"
            y={i ? 39 : -24}
            transform={translate(geometry.at(hole))}
          >
            {hole}
          </text>
        ))}
    </g>
  );
}

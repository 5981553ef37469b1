/** A position for two as a picture, for the poster and the rules. */

import type { JSX } from "preact";
import { translate } from "../../ui/shapes.ts";
import type { Geometry } from "./geometry.ts";
import { Peg } from "./Peg.tsx";
import { Tiling } from "./Tiling.tsx";
import { Trail } from "./Trail.tsx";

export interface DiagramProps {
  geometry: Geometry;
  /** Each seat's holes, with a star after each super's. */
  seats: string[];
  route?: string;
}

export function Diagram({ geometry, seats, route }: DiagramProps): JSX.Element {
  return (
    <>
      <Tiling geometry={geometry} homes={[0, 3]} />
      <Trail geometry={geometry} route={route?.split(" ") ?? []} />
      {seats.flatMap((holes, seat) =>
        holes.split(" ").map((hole) => (
          <g key={hole} transform={translate(geometry.at(hole.replace("*", "")))}>
            <Peg seat={seat} isSuper={hole.endsWith("*")} />
          </g>
        )),
      )}
    </>
  );
}

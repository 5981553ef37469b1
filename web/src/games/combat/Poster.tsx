/** Combat's picture on the first page: a game under way, turned so that it runs from left to right. */

import type { JSX } from "preact";
import { Diagram } from "./Diagram.tsx";
import { geometryOf } from "./geometry.ts";

export function Poster(): JSX.Element {
  const geometry = geometryOf("diamond", 4.5);
  return (
    <svg
      class="combat-board"
      viewBox="-385 -120 770 240"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      <Diagram
        geometry={geometry}
        seats={[
          "q1* p2 o3 p3 o2 n4* m5 m4 l7 j7 k8* i9",
          "a17* b16 b15 c15 d15 e14 e12 f12 g11* h9 g9",
        ]}
        route="m6 k8"
      />
    </svg>
  );
}

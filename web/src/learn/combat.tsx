/** How to play Diamond Combat. */

import type { JSX } from "preact";
import { holesOf } from "../games/combat/Board.tsx";
import { Diagram, type DiagramProps } from "../games/combat/Diagram.tsx";
import { geometryOf } from "../games/combat/geometry.ts";
import { boxOf } from "../games/combat/Tiling.tsx";
import type { TableProps } from "../games/game.ts";
import { rich, t } from "../words/index.ts";
import { type Lesson, Terms, Topic } from "./lesson.tsx";

const GEOMETRY = geometryOf("diamond", 0);
const CLOSE_UP = "-150 -105 300 210";

type FigureProps = Omit<DiagramProps, "geometry"> & { label: string; box?: string };

function Figure({ label, box = CLOSE_UP, ...position }: FigureProps): JSX.Element {
  return (
    <svg class="combat-board" viewBox={box} role="img" aria-label={label}>
      <Diagram geometry={GEOMETRY} {...position} />
    </svg>
  );
}

const OPENING = [0, 3].map((home) =>
  GEOMETRY.holesOf(home)
    .map((hole) => (GEOMETRY.cornersOf(home).includes(hole) ? `${hole}*` : hole))
    .join(" "),
);

function Rules(): JSX.Element {
  return (
    <>
      <Topic
        title={t("web-learn-combat-aim")}
        picture={
          <Figure label={t("web-learn-combat-aim-picture")} box={boxOf(GEOMETRY)} seats={OPENING} />
        }
        caption={t("web-learn-combat-aim-caption")}
      >
        <p>{rich("web-learn-combat-aim-home")}</p>
        <p>{rich("web-learn-combat-aim-spots")}</p>
      </Topic>
      <Topic
        title={t("web-learn-combat-hops")}
        picture={
          <Figure
            label={t("web-learn-combat-hops-picture")}
            seats={["l8 k8 j9", "i10"]}
            route="l8 j8 j10 h10"
          />
        }
        caption={t("web-learn-combat-hops-caption")}
      >
        <p>{rich("web-learn-combat-hops-how")}</p>
        <p>{t("web-learn-combat-hops-chains")}</p>
      </Topic>
      <Topic
        title={t("web-learn-combat-supers")}
        picture={
          <Figure
            label={t("web-learn-combat-supers-picture")}
            seats={["k9* j9", "i9 h9*"]}
            route="k9 h9"
          />
        }
        caption={t("web-learn-combat-supers-caption")}
      >
        <p>{rich("web-learn-combat-supers-capture")}</p>
        <Terms
          of={[
            rich("web-learn-combat-supers-common"),
            rich("web-learn-combat-supers-spot"),
            rich("web-learn-combat-supers-neighbour"),
          ]}
        />
        <p>{t("web-learn-combat-supers-last")}</p>
      </Topic>
      <Topic
        title={t("web-learn-combat-revival")}
        picture={
          <Figure
            label={t("web-learn-combat-revival-picture")}
            box="-150 -345 300 210"
            seats={["e13* b16 c15", "d16"]}
            route="e13 d14"
          />
        }
        caption={t("web-learn-combat-revival-caption")}
      >
        <p>{t("web-learn-combat-revival-how")}</p>
        <p>{t("web-learn-combat-revival-again")}</p>
      </Topic>
      <Topic title={t("web-learn-combat-end")}>
        <p>{t("web-learn-combat-end-score")}</p>
        <Terms
          of={[
            rich("web-learn-combat-end-blocking"),
            rich("web-learn-combat-end-limit"),
            rich("web-learn-combat-end-classic"),
          ]}
        />
      </Topic>
    </>
  );
}

function canCapture({ view, legal }: TableProps<"combat">): boolean {
  const supers = view.seats.flatMap((seat) => seat.supers);
  return legal.some((move) => supers.includes(holesOf(move)[1] ?? ""));
}

export const combat: Lesson<"combat"> = {
  firstMatch: { seats: 2, bots: ["easy"] },
  tips: [
    {
      says: "web-tip-combat-start",
    },
    {
      says: "web-tip-combat-capture",
      when: canCapture,
    },
    {
      says: "web-tip-combat-captured",
      when: ({ view, seat }) => !!view.seats[seat ?? 0]?.captured,
    },
    {
      says: "web-tip-combat-hop",
    },
    {
      says: "web-tip-combat-chain",
    },
    {
      says: "web-tip-combat-supers",
    },
    {
      says: "web-tip-combat-score",
    },
  ],
  ours: () => [rich("web-learn-combat-ours-race"), rich("web-learn-combat-ours-truce")],
  Rules,
};

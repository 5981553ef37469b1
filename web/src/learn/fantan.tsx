/** How to play Branching Fantan. */

import type { JSX } from "preact";
import { Spread } from "../cards/Spread.tsx";
import { rich, t } from "../words/index.ts";
import { Directions } from "./Directions.tsx";
import { type Lesson, offers, Terms, Topic } from "./lesson.tsx";

function Rules(): JSX.Element {
  return (
    <>
      <Topic
        title={t("web-learn-fantan-aim")}
        picture={
          <Spread
            rows={["9H . 9S . 9D", ". 8S . 8D .", ". . 7D . 7C", ". 6D . 6C ."]}
            label={t("web-learn-fantan-aim-picture")}
          />
        }
        caption={t("web-learn-fantan-aim-caption")}
      >
        <p>{t("web-learn-fantan-aim-deal")}</p>
        <p>{rich("web-learn-fantan-aim-follow")}</p>
      </Topic>
      <Directions game="fantan" />
      <Topic
        title={t("web-learn-fantan-courts")}
        picture={<Spread rows={["JH . QS . X1"]} label={t("web-learn-fantan-courts-picture")} />}
        caption={t("web-learn-fantan-courts-caption")}
      >
        <p>{rich("web-learn-fantan-courts-foundation")}</p>
        <p>{t("web-learn-fantan-courts-wild")}</p>
      </Topic>
      <Topic title={t("web-learn-fantan-scoring")}>
        <p>{t("web-learn-fantan-scoring-round")}</p>
        <p>{t("web-learn-fantan-scoring-target")}</p>
      </Topic>
      <Topic
        title={t("web-learn-fantan-zodiac")}
        picture={
          <Spread
            deck="zodiac"
            rows={["JC . QD . KH . JS"]}
            label={t("web-learn-fantan-zodiac-picture")}
          />
        }
        caption={t("web-learn-fantan-zodiac-caption")}
      >
        <Terms
          of={[
            rich("web-learn-fantan-zodiac-earth"),
            rich("web-learn-fantan-zodiac-fire"),
            rich("web-learn-fantan-zodiac-air"),
            rich("web-learn-fantan-zodiac-water"),
          ]}
        />
        <p>{t("web-learn-fantan-zodiac-bonus")}</p>
      </Topic>
      <Topic title={t("web-learn-fantan-variants")}>
        <Terms
          of={[rich("web-learn-fantan-variants-columns"), rich("web-learn-fantan-variants-force")]}
        />
      </Topic>
    </>
  );
}

export const fantan: Lesson<"fantan"> = {
  // One round of free branching goes to whoever holds the starter. These rules reward good play.
  firstMatch: {
    seats: 3,
    options: { jokers: true, target: 30 },
    bots: ["easy", "easy"],
  },
  tips: [
    {
      says: "web-tip-fantan-start",
      when: ({ legal }) => !legal.includes("pass"),
    },
    {
      says: "web-tip-fantan-foundation",
      when: offers(/@new/),
    },
    {
      says: "web-tip-fantan-pass",
      when: ({ legal }) => legal.join() === "pass",
    },
    {
      says: "web-tip-fantan-directions",
    },
    {
      says: "web-tip-fantan-spine",
    },
    {
      says: "web-tip-fantan-joker",
      when: offers(/^X/),
    },
    {
      says: "web-tip-fantan-touch",
    },
    {
      says: "web-tip-fantan-ends",
    },
    {
      says: "web-tip-fantan-score",
    },
  ],
  ours: () => [rich("web-learn-fantan-ours-spine")],
  Rules,
};

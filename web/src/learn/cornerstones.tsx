/** How to play Cornerstones Patience. */

import type { JSX } from "preact";
import { Spread } from "../cards/Spread.tsx";
import { rich, t } from "../words/index.ts";
import { Directions } from "./Directions.tsx";
import { type Lesson, offers, Terms, Topic } from "./lesson.tsx";

function Rules(): JSX.Element {
  return (
    <>
      <Topic
        title={t("web-learn-cornerstones-aim")}
        picture={
          <Spread
            rows={["4H . 9C", ". 2S .", "QD . 7S"]}
            label={t("web-learn-cornerstones-aim-picture")}
          />
        }
        caption={t("web-learn-cornerstones-aim-caption")}
      >
        <p>{rich("web-learn-cornerstones-aim-goal")}</p>
        <p>{t("web-learn-cornerstones-aim-hand")}</p>
      </Topic>
      <Directions game="cornerstones" />
      <Topic
        title={t("web-learn-cornerstones-sequences")}
        picture={
          <Spread
            rows={[". . . 7C", "6D . 6H .", ". 5S . .", ". . 4H ."]}
            label={t("web-learn-cornerstones-sequences-picture")}
          />
        }
        caption={t("web-learn-cornerstones-sequences-caption")}
      >
        <p>{t("web-learn-cornerstones-sequences-open")}</p>
        <Terms
          of={[
            rich("web-learn-cornerstones-sequences-junctions"),
            rich("web-learn-cornerstones-sequences-dead-ends"),
            rich("web-learn-cornerstones-sequences-aces"),
          ]}
        />
      </Topic>
      <Topic
        title={t("web-learn-cornerstones-courts")}
        picture={
          <Spread rows={["JC . QH . KS"]} label={t("web-learn-cornerstones-courts-picture")} />
        }
        caption={t("web-learn-cornerstones-courts-caption")}
      >
        <p>{t("web-learn-cornerstones-courts-anywhere")}</p>
        <p>{t("web-learn-cornerstones-courts-signs")}</p>
      </Topic>
    </>
  );
}

export const cornerstones: Lesson<"cornerstones"> = {
  firstMatch: { seats: 1, deal: "winnable" },
  tips: [
    {
      says: "web-tip-cornerstones-start",
      when: offers(/@/),
    },
    {
      says: "web-tip-cornerstones-draw",
      when: (table) => !offers(/@/)(table),
    },
    {
      says: "web-tip-cornerstones-winning",
      when: ({ view }) => view.winning,
    },
    {
      says: "web-tip-cornerstones-court",
      when: ({ view }) => !!view.hand?.some((card) => /^[JQK]/.test(card)),
    },
    {
      says: "web-tip-cornerstones-stones",
    },
    { says: "web-tip-cornerstones-directions" },
    {
      says: "web-tip-cornerstones-junction",
    },
  ],
  ours: () => [rich("web-learn-cornerstones-ours-goal")],
  Rules,
};

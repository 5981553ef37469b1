/** How to play Napoleon's Tomb. */

import type { JSX } from "preact";
import { Spread } from "../cards/Spread.tsx";
import { rich, t } from "../words/index.ts";
import { type Lesson, offers, Terms, Topic } from "./lesson.tsx";

function Rules(): JSX.Element {
  return (
    <>
      <Topic
        title={t("web-learn-tomb-aim")}
        picture={
          <Spread
            rows={[". . QH . .", ". 7S . 7H .", "2C . 6D . KS", ". 7D . 7C .", ". . 4S . ."]}
            label={t("web-learn-tomb-aim-picture")}
          />
        }
        caption={t("web-learn-tomb-aim-caption")}
      >
        <p>{t("web-learn-tomb-aim-goal")}</p>
        <Terms of={[rich("web-learn-tomb-aim-outer"), rich("web-learn-tomb-aim-centre")]} />
      </Topic>
      <Topic
        title={t("web-learn-tomb-play")}
        picture={<Spread rows={["# . 9D . 6S"]} label={t("web-learn-tomb-play-picture")} />}
        caption={t("web-learn-tomb-play-caption")}
      >
        <p>{t("web-learn-tomb-play-stock")}</p>
        <Terms of={[rich("web-learn-tomb-play-cells"), rich("web-learn-tomb-play-sixes")]} />
        <p>{t("web-learn-tomb-play-waiting")}</p>
      </Topic>
    </>
  );
}

export const tomb: Lesson<"tomb"> = {
  firstMatch: { seats: 1, deal: "winnable" },
  tips: [
    {
      says: "web-tip-tomb-start",
    },
    {
      says: "web-tip-tomb-outer",
      when: offers(/^waste-[ns][ew]$/),
    },
    {
      says: "web-tip-tomb-centre",
      when: offers(/^waste-tomb$/),
    },
    {
      says: "web-tip-tomb-waiting",
      when: offers(/^([nesw]|sixes)-/),
    },
    {
      says: "web-tip-tomb-sixes",
      when: offers(/^waste-sixes$/),
    },
    {
      says: "web-tip-tomb-cells",
      when: offers(/^waste-[nesw]$/),
    },
    { says: "web-tip-tomb-pass" },
  ],
  ours: () => [rich("web-learn-tomb-ours-passes")],
  Rules,
};

/** How to play Diamond Baseball. */

import type { JSX } from "preact";
import { Spread } from "../cards/Spread.tsx";
import { type Choice, onOffer } from "../games/baseball/moves.ts";
import { Poster } from "../games/baseball/Park.tsx";
import { rich, t } from "../words/index.ts";
import { type Lesson, Terms, type Tip, Topic } from "./lesson.tsx";

function Rules(): JSX.Element {
  return (
    <>
      <Topic
        title={t("web-learn-baseball-aim")}
        picture={<Poster />}
        caption={t("web-learn-baseball-aim-caption")}
      >
        <p>{t("web-learn-baseball-aim-runs")}</p>
        <p>{rich("web-learn-baseball-aim-value")}</p>
        <p>{rich("web-learn-baseball-aim-turn")}</p>
      </Topic>
      <Topic
        title={t("web-learn-baseball-hits")}
        picture={
          <Spread rows={["4S . 5C . 5H . 7C"]} label={t("web-learn-baseball-hits-picture")} />
        }
        caption={t("web-learn-baseball-hits-caption")}
      >
        <p>{rich("web-learn-baseball-hits-lead")}</p>
        <p>{rich("web-learn-baseball-hits-margin")}</p>
        <p>{t("web-learn-baseball-hits-preview")}</p>
      </Topic>
      <Topic
        title={t("web-learn-baseball-answers")}
        picture={
          <Spread rows={["10S . JC . KH"]} label={t("web-learn-baseball-answers-picture")} />
        }
        caption={t("web-learn-baseball-answers-caption")}
      >
        <Terms
          of={[
            rich("web-learn-baseball-answers-allow"),
            rich("web-learn-baseball-answers-challenge"),
            rich("web-learn-baseball-answers-cancel"),
          ]}
        />
        <p>{t("web-learn-baseball-answers-asked")}</p>
      </Topic>
      <Topic title={t("web-learn-baseball-actions")}>
        <Terms
          of={[
            rich("web-learn-baseball-actions-sacrifice"),
            rich("web-learn-baseball-actions-steal"),
            rich("web-learn-baseball-actions-pickoff"),
            rich("web-learn-baseball-actions-force"),
            rich("web-learn-baseball-actions-relief"),
            rich("web-learn-baseball-actions-base"),
            rich("web-learn-baseball-actions-peek"),
          ]}
        />
      </Topic>
      <Topic
        title={t("web-learn-baseball-decks")}
        picture={
          <Spread
            deck="zodiac"
            rows={["QC . JD . JH . KS"]}
            label={t("web-learn-baseball-decks-picture")}
          />
        }
        caption={t("web-learn-baseball-decks-caption")}
      >
        <p>{t("web-learn-baseball-decks-wild")}</p>
        <Terms
          of={[
            rich("web-learn-baseball-decks-fire"),
            rich("web-learn-baseball-decks-earth"),
            rich("web-learn-baseball-decks-water"),
            rich("web-learn-baseball-decks-air"),
          ]}
        />
        <p>{t("web-learn-baseball-decks-solitaire")}</p>
      </Topic>
    </>
  );
}

function may(wanted: Choice["verb"]): Tip<"baseball">["when"] {
  return (table) => onOffer(table).some(({ verb }) => verb === wanted);
}

export const baseball: Lesson<"baseball"> = {
  firstMatch: { seats: 2, options: { innings: 2 }, seating: "in_order", bots: ["easy"] },
  tips: [
    {
      says: "web-tip-baseball-hit",
      when: may("hit"),
    },
    {
      says: "web-tip-baseball-challenge",
      when: may("challenge"),
    },
    {
      says: "web-tip-baseball-cancel",
      when: may("cancel"),
    },
    {
      says: "web-tip-baseball-discard",
      when: may("discard"),
    },
    {
      says: "web-tip-baseball-order",
      when: may("order"),
    },
    {
      says: "web-tip-baseball-allow",
      when: may("allow"),
    },
    {
      says: "web-tip-baseball-sacrifice",
      when: may("sacrifice"),
    },
    {
      says: "web-tip-baseball-pickoff",
      when: may("pickoff"),
    },
    {
      says: "web-tip-baseball-relief",
      when: may("relief"),
    },
    {
      says: "web-tip-baseball-bases",
      when: may("hit"),
    },
  ],
  ours: () => [rich("web-learn-baseball-ours-league")],
  Rules,
};

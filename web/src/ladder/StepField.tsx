/** The slider that chooses how strong bots are, with the three named levels as its landmarks. */

import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { classes } from "../ui/classes.ts";
import { rich, t } from "../words/index.ts";
import { placeOn, type StepChoice } from "./ladder.ts";

export function StepField({ ladder, game, step, choose }: StepChoice): JSX.Element {
  const id = useId();
  const place = placeOn(ladder, game);
  const chosen = ladder?.steps.find((rung) => rung.step === step);
  if (!ladder || !place || !chosen) return <div class="ladder" />;

  const { steps } = ladder;
  const levels = [...new Set(steps.map(({ level }) => level))];
  const isBeaten = chosen.step <= (place.beaten ?? 0);
  const standing = step === place.suggested ? "suggested" : isBeaten ? "beaten" : "untried";
  return (
    <div class="ladder" style={{ "--steps": steps.length }}>
      <label for={id}>{t("web-bot-levels")}</label>
      <span aria-hidden="true">{rich("web-ladder-step", { step: chosen.step, standing })}</span>
      <input
        id={id}
        type="range"
        min={1}
        max={steps.length}
        value={chosen.step}
        aria-valuetext={t("web-ladder-spoken", { ...chosen, steps: steps.length, standing })}
        onInput={(event) => choose(event.currentTarget.valueAsNumber)}
      />
      <div class="landmarks" aria-hidden="true">
        {levels.map((level) => (
          <small
            key={level}
            class={classes(level === chosen.level && "here")}
            style={{ flex: steps.filter((rung) => rung.level === level).length }}
          >
            {t("web-bot-level", { level })}
          </small>
        ))}
      </div>
    </div>
  );
}

/** A game's presets, and what ours change in the original rules. */

import type { JSX } from "preact";
import type { GameId } from "../api/types.ts";
import { isOwn } from "../games/index.ts";
import { described, presetMeaning, presetName } from "../state/catalogue.ts";
import { rich, t } from "../words/index.ts";
import { Terms, Topic } from "./lesson.tsx";
import { lessonOf } from "./lessons.ts";

/** What a newcomer will play, said before the rules. */
export function FirstWay({ game }: { game: GameId }): JSX.Element {
  const best = described(game)?.presets?.[0];
  return (
    <p class="muted">
      {best &&
        rich("web-learn-first-way", { name: presetName(best), meaning: presetMeaning(best) })}
    </p>
  );
}

export function Ways({ game }: { game: GameId }): JSX.Element | null {
  const presets = described(game)?.presets ?? [];
  const ours = isOwn(game) ? lessonOf(game).ours() : [];
  if (presets.length + ours.length === 0) return null;
  return (
    <Topic title={t("web-learn-ways")}>
      <Terms
        of={presets.map((preset) =>
          rich("web-learn-way", {
            name: presetName(preset),
            meaning: presetMeaning(preset),
            minutes: preset.minutes,
          }),
        )}
      />
      {ours.map((words, i) => (
        <p key={i}>{words}</p>
      ))}
    </Topic>
  );
}

/** A game's presets, and what ours change in the inventors' rules that follow them on the page. */

import type { JSX } from "preact";
import type { GameId } from "../api/types.ts";
import { described, presetMeaning, presetName, useCatalogue } from "../state/catalogue.ts";
import { rich, t } from "../words/index.ts";
import { Terms, Topic } from "./lesson.tsx";
import { lessonOf } from "./lessons.ts";

export function Ways({ game }: { game: GameId }): JSX.Element {
  useCatalogue();
  const presets = described(game)?.presets ?? [];
  return (
    <Topic title={t("web-learn-ways")}>
      <p>{t("web-learn-ways-first")}</p>
      <Terms
        of={presets.map((preset) =>
          rich("web-learn-way", {
            name: presetName(preset),
            meaning: presetMeaning(preset),
            minutes: preset.minutes,
          }),
        )}
      />
      {lessonOf(game)
        .ours()
        .map((words, i) => (
          <p key={i}>{words}</p>
        ))}
    </Topic>
  );
}

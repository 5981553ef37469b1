/** The rules page of a game from outside, made from its description. */

import type { JSX } from "preact";
import type { Description } from "../api/types.ts";
import { hasRivals } from "../games/index.ts";
import { playAtOnce } from "../match/start.ts";
import { optionName } from "../presets/options.ts";
import { Action } from "../ui/Action.tsx";
import { rich, t, tell } from "../words/index.ts";
import { Terms, Topic } from "./lesson.tsx";
import { Ways } from "./Ways.tsx";

export function OutsideRules({ game }: { game: Description }): JSX.Element {
  const { id, how_to_play: paragraphs = [], move_help, options, sentences } = game;
  return (
    <>
      <div class="callout row">
        <p>{t("web-learn-by-playing")}</p>
        <Action primary run={() => playAtOnce(id)}>
          {t(hasRivals(id) ? "web-learn-play-bots" : "web-learn-play-alone")}
        </Action>
      </div>
      {paragraphs.length > 0 && (
        <Topic title={t("web-learn-rules")}>
          {paragraphs.map((paragraph, i) => (
            <p key={i} dir="auto">
              {paragraph}
            </p>
          ))}
        </Topic>
      )}
      <Topic title={t("web-learn-moves")}>
        <p>{t("web-learn-moves-how", { isWritten: move_help.length > 0 })}</p>
        {move_help.length > 0 && (
          <Terms of={move_help.map((line, i) => tell(sentences?.move_help[i], line))} />
        )}
      </Topic>
      <Ways game={id} />
      {options.length > 0 && (
        <Topic title={t("web-learn-options")}>
          <Terms
            of={options.map(({ name, sentence, meaning }) =>
              rich("web-learn-option", {
                name: optionName(name),
                meaning: tell(sentence, meaning),
              }),
            )}
          />
        </Topic>
      )}
    </>
  );
}

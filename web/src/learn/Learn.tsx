/** A game's illustrated rules, and the way into a guided first game. */

import type { JSX } from "preact";
import type { GameId } from "../api/types.ts";
import { GAME_IDS, uiOf } from "../games/index.ts";
import { Action } from "../ui/Action.tsx";
import { GameTabs } from "../ui/Choices.tsx";
import { Page } from "../ui/Page.tsx";
import { beginGuide } from "./begin.ts";
import { guideOf } from "./guides.ts";
import { lessonOf } from "./lessons.ts";

export default function Learn({ game }: { game: GameId }): JSX.Element {
  const { name, blurb } = uiOf(game);
  const { Rules } = lessonOf(game);
  const guide = guideOf(game);
  const begun = guide && !guide.over;
  return (
    <Page title={`How to play ${name}`} lead={blurb}>
      <GameTabs games={GAME_IDS} current={game} path="learn" />
      <div class="callout row">
        <p>The quickest way to learn is a short game, with a tip at each turn.</p>
        {begun && (
          <a class="button primary" href={`match/${guide.code}`}>
            Go on with your guided game
          </a>
        )}
        <Action primary={!begun} run={() => beginGuide(game)}>
          {begun ? "Start afresh" : "Play a guided game"}
        </Action>
      </div>
      <Rules />
    </Page>
  );
}

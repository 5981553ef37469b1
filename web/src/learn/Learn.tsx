/** A game's illustrated rules, and the way into a guided first game. */

import type { JSX } from "preact";
import type { GameId } from "../api/types.ts";
import { GAME_IDS, uiOf } from "../games/index.ts";
import { startMatch } from "../match/start.ts";
import { Action } from "../ui/Action.tsx";
import { GameTabs } from "../ui/Choices.tsx";
import { Page } from "../ui/Page.tsx";
import { lessonOf } from "./lessons.ts";

export default function Learn({ game }: { game: GameId }): JSX.Element {
  const { name, blurb } = uiOf(game);
  const { Rules, firstMatch } = lessonOf(game);
  return (
    <Page title={`How to play ${name}`} lead={blurb}>
      <GameTabs games={GAME_IDS} current={game} path="learn" />
      <div class="callout row">
        <p>The quickest way to learn is a short game, with a tip at each turn.</p>
        <Action primary run={() => startMatch({ game, private: true, ...firstMatch }, "?guide")}>
          Play a guided game
        </Action>
      </div>
      <Rules />
    </Page>
  );
}

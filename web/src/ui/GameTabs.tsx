/** The links between the games of one page. */

import type { JSX } from "preact";
import type { GameId } from "../api/types.ts";
import { isOwn, uiOf } from "../games/index.ts";
import { rich, t } from "../words/index.ts";
import { GameMark } from "./GameMark.tsx";

interface GameTabsProps {
  games: GameId[];
  current?: GameId;
  /** The page's path, to which a game's id is added. */
  path: string;
  /** What follows the id. */
  query?: string;
}

export function GameTabs({ games, current, path, query = "" }: GameTabsProps): JSX.Element {
  return (
    <nav class="game-tabs" aria-label={t("web-game-tabs")}>
      {games.map((game) => (
        <a key={game} href={`${path}/${game}${query}`} aria-current={game === current && "page"}>
          <GameMark game={game} />
          <span>
            {isOwn(game)
              ? rich("web-game-tab", { game, long: (words) => <span class="long">{words}</span> })
              : uiOf(game).name}
          </span>
        </a>
      ))}
    </nav>
  );
}

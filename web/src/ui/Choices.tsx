/** Choices that several pages offer. */

import type { JSX } from "preact";
import type { GameId } from "../api/types.ts";
import { changeSettings, settings } from "../state/settings.ts";
import { rich, t } from "../words/index.ts";
import { Segments } from "./Form.tsx";
import { GameMark } from "./GameMark.tsx";

const LEVELS = ["easy", "normal", "hard"] as const;

export function BotLevels(): JSX.Element {
  return (
    <Segments
      label={t("web-bot-levels")}
      name="level"
      options={LEVELS.map((level) => [level, t("web-bot-level", { level })] as const)}
      value={settings.value.botLevel}
      onChange={(botLevel) => changeSettings({ botLevel })}
    />
  );
}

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
            {rich("web-game-tab", { game, long: (words) => <span class="long">{words}</span> })}
          </span>
        </a>
      ))}
    </nav>
  );
}

/** Choices that several pages offer. */

import type { JSX } from "preact";
import type { GameId } from "../api/types.ts";
import { uiOf } from "../games/index.ts";
import { changeSettings, settings } from "../state/settings.ts";
import { Segments } from "./Form.tsx";
import { GameMark } from "./GameMark.tsx";

const LEVELS = [
  ["easy", "Easy"],
  ["normal", "Normal"],
  ["hard", "Hard"],
] as const;

export function BotLevels(): JSX.Element {
  return (
    <Segments
      label="Bots"
      name="level"
      options={LEVELS}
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
}

export function GameTabs({ games, current, path }: GameTabsProps): JSX.Element {
  return (
    <nav class="game-tabs" aria-label="Games">
      {games.map((game) => (
        <a key={game} href={`${path}/${game}`} aria-current={game === current && "page"}>
          <GameMark game={game} />
          <span>
            <span class="long">{uiOf(game).name.replace(/\S+$/, "")}</span>
            {uiOf(game).name.split(" ").at(-1)}
          </span>
        </a>
      ))}
    </nav>
  );
}

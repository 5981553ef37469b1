/** The guide of a first game, who gives one tip at a time as each comes to matter, and a last word. */

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { GameId, Match } from "../api/types.ts";
import type { TableProps } from "../games/game.ts";
import { isPatience } from "../games/index.ts";
import { playAtOnce } from "../match/start.ts";
import { Action } from "../ui/Action.tsx";
import { IconButton } from "../ui/Icon.tsx";
import { beginGuide } from "./begin.ts";
import { guideOf, setGuide } from "./guides.ts";
import { lessonOf } from "./lessons.ts";

function lastWord(match: Match): string {
  if (match.winners?.some((seat) => seat === match.seat))
    return "Well played. That ends the guide: you know enough for a full game.";
  return match.ending === "played_out"
    ? "That ends the guide. Even good play loses some games, so try it again or go on."
    : "The guide ends early. Try it again, or go on.";
}

function NextSteps({ match }: { match: Match }): JSX.Element {
  const { game } = match;
  const won = match.winners?.some((seat) => seat === match.seat);
  return (
    <div class="row">
      <Action primary run={() => playAtOnce(game)}>
        Play a full game
      </Action>
      {!won && <Action run={() => beginGuide(game)}>Guide me again</Action>}
      {won && isPatience(game) && <a href="daily">Daily deal</a>}
      {won && !isPatience(game) && <a href={`new/${game}`}>Invite friends</a>}
    </div>
  );
}

interface CoachProps {
  match: Match;
  table: TableProps<GameId>;
  askHint(): Promise<void>;
}

export default function Coach({ match, table, askHint }: CoachProps): JSX.Element | null {
  const { game } = match;
  const { tips } = lessonOf(game);
  const guide = guideOf(game);
  const deciding = table.legal.length > 0;
  const over = match.ended_at !== null;

  useEffect(() => {
    if (guide && over && !guide.over) setGuide(game, { ...guide, over });
    if (!guide || !deciding || guide.ply === table.ply) return;
    const next = tips.findIndex(
      ({ when }, i) => !guide.read.includes(i) && (when?.(table) ?? true),
    );
    const read = next < 0 ? guide.read : [...guide.read, next];
    setGuide(game, { ...guide, read, tip: next < 0 ? null : next, ply: table.ply });
  }, [deciding, table.ply, over]);

  if (!guide) return null;
  const idle =
    guide.read.length === 0
      ? "Watch the table. Your turn is coming."
      : "Play on. A tip comes when something new does.";
  return (
    <section class="callout coach" aria-label="Guide">
      <p aria-live="polite">{over ? lastWord(match) : (tips[guide.tip ?? -1]?.text ?? idle)}</p>
      <IconButton name="close" label="End the guide" onClick={() => setGuide(game, null)} />
      {over ? (
        <NextSteps match={match} />
      ) : (
        <div class="row">
          <Action run={askHint} disabled={!deciding}>
            Show me a move
          </Action>
          <small>
            Tip {guide.read.length} of {tips.length}
          </small>
        </div>
      )}
    </section>
  );
}

/** A match that has begun, as its players and spectators see it, and then as a replay. */

import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Entry, GameId, Match, View } from "../api/types.ts";
import { absolute } from "../app/base.ts";
import type { TableProps } from "../games/game.ts";
import { uiOf } from "../games/index.ts";
import { Spots } from "../games/Spots.tsx";
import { isGuided } from "../learn/guides.ts";
import { described } from "../state/catalogue.ts";
import { changeSettings, settings } from "../state/settings.ts";
import { copy } from "../ui/copy.ts";
import { IconButton } from "../ui/Icon.tsx";
import { lazy } from "../ui/lazy.tsx";
import { seatName } from "../ui/Name.tsx";
import { useTitle } from "../ui/Page.tsx";
import { type AtTable, Controls, Deadline, Offers } from "./Controls.tsx";
import { Result, Series } from "./Result.tsx";
import { useReplay } from "./replay.ts";
import { Scrubber } from "./Scrubber.tsx";
import { Seats } from "./Seats.tsx";
import { chime } from "./sound.ts";
import { eventOf, standing, tell, tellMove, termsOf, verdict } from "./story.ts";
import { Talk } from "./Talk.tsx";

const Coach = lazy(() => import("../learn/Coach.tsx"));
const DealCheck = lazy(() => import("../deal/DealCheck.tsx"));

function awaitsViewer(match: Match): boolean {
  return match.seats > 1 && match.legal.length > 0;
}

/** Tells of each new entry by sound, and in words that only a screen reader meets. */
function Herald({ match, told }: { match: Match; told: Entry[] }): JSX.Element {
  const opened = useRef(match.seq).current;
  const fresh = told.slice(-5).filter(({ seq }) => seq > opened);
  const ended = match.ended_at !== null;
  useEffect(() => {
    if (match.seq > opened) chime(ended ? "end" : awaitsViewer(match) ? "turn" : "move");
    else if (awaitsViewer(match)) chime("turn");
  }, [match.ply, ended]);
  return (
    <div class="unseen" aria-live="polite" data-herald>
      {fresh.map((entry) => (
        <p key={entry.seq}>{tell(match, entry)}</p>
      ))}
      {awaitsViewer(match) && <p key={`turn ${match.ply}`}>Your turn.</p>}
      {ended && <p>{verdict(match)}.</p>}
    </div>
  );
}

function Heading({ match }: { match: Match }): JSX.Element {
  const { sound } = settings.value;
  return (
    <header class="heading">
      <div>
        <h1>{uiOf(match.game).name}</h1>
        <small class="muted">
          {termsOf(match, described(match.game)).map((term) => `${term} · `)}
          <a href={`learn/${match.game}`}>Rules</a>
        </small>
      </div>
      <IconButton
        name={sound ? "sound" : "muted"}
        label="Sound"
        pressed={sound}
        onClick={() => changeSettings({ sound: !sound })}
      />
      <IconButton
        name="link"
        label="Copy a link to this match"
        onClick={() => copy(absolute(`match/${match.code}`))}
      />
    </header>
  );
}

export function Play({ live, match, view }: AtTable & { view: View }): JSX.Element {
  const ui = uiOf(match.game);
  const entries = live.entries.value;
  const told = useMemo(() => standing(entries), [entries]);
  const replay = useReplay(match);
  const shown = replay?.position ?? { ...match, view, event: eventOf(told.findLast(eventOf)) };
  const names = match.players.map(({ seat }) => seatName(match, seat));
  const pending = live.pending.value;
  const playing =
    !replay && match.players.some(({ seat, forfeit }) => seat === match.seat && !forfeit);
  useTitle(awaitsViewer(match) ? `● Your turn · ${ui.name}` : ui.name);

  function status(): string {
    if (pending) return "Sending your move…";
    const { event, to_move } = shown;
    if (!replay) return `${names[to_move ?? 0]} is to move.`;
    return replay.error ?? (event ? tellMove(match, event) : "The opening position.");
  }

  const table: TableProps<GameId> = {
    view: shown.view,
    options: match.options,
    ply: shown.ply,
    seat: match.seat,
    names,
    last: shown.event ?? null,
    legal: pending ? [] : match.legal,
    pending,
    hint: live.hint.value,
    status: status(),
    refusal: live.refusal.value,
    play: live.play,
  };

  return (
    <div class={`match ${match.game}`} data-ply={shown.ply} data-status={match.status}>
      <Heading match={match} />
      <div class="arena">
        <Seats live={live} match={match} shown={shown} />
        <div class="news">
          {replay ? <Result match={match} /> : <Deadline live={live} match={match} />}
          <Offers match={match} />
          {isGuided(match) && <Coach match={match} table={table} askHint={live.askHint} />}
        </div>
        <Spots>
          <ui.Table {...table} />
          {replay && <Scrubber match={match} replay={replay} />}
        </Spots>
      </div>
      <div class="side">
        {playing && <Controls live={live} match={match} />}
        {replay && <DealCheck match={match} />}
        <Series match={match} />
        {ui.Aside && <ui.Aside {...table} />}
        <Talk live={live} match={match} told={told} replay={replay} />
      </div>
      <Herald match={match} told={told} />
    </div>
  );
}

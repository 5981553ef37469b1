/** The projector's standings and pairings. What does not fit is shown by turns. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { decimal } from "../ui/words.ts";
import { t } from "../words/index.ts";
import { Entrant } from "./Entrant.tsx";
import { beingPlayed } from "./facts.ts";
import type { AtEvent } from "./follow.ts";
import { roundName } from "./Progress.tsx";

const TURN_MS = 10_000;
/** The lines of a column. The standings have two columns, and a line of a table has two players. */
const LINES = 16;
/** Larger tables leave half-empty lines, and get smaller type so that 30 people still fit. */
const TABLE_LINES = 20;

/** Counts up while it is not `held`. */
export function useTurns(held: boolean): number {
  const [turn, setTurn] = useState(0);
  useEffect(() => {
    const timer = held ? undefined : setInterval(() => setTurn((n) => n + 1), TURN_MS);
    return () => clearInterval(timer);
  }, [held]);
  return turn;
}

function pageAt<T>(items: T[], size: number, turn: number): [shown: T[], range: string | false] {
  const from = (turn % Math.max(Math.ceil(items.length / size), 1)) * size;
  const shown = items.slice(from, from + size);
  const range = { from: from + 1, to: from + shown.length, count: items.length };
  return [shown, items.length > size && t("web-page-range", range)];
}

interface ListProps extends AtEvent {
  turn: number;
}

export function Field({ tournament: { standings, round }, turn }: ListProps): JSX.Element {
  const [shown, range] = pageAt(standings, 2 * LINES, turn);
  const title = t(round > 0 ? "web-event-standings" : "web-event-players");
  const lines = shown.length > LINES ? Math.ceil(shown.length / 2) : shown.length;
  return (
    <section class="field-list">
      <h2>
        {title} <small>{range}</small>
      </h2>
      {shown.length === 0 && <p class="muted">{t("web-event-nobody")}</p>}
      <ol aria-label={title} style={{ "--lines": Math.max(lines, 1) }}>
        {shown.map((row) => (
          <li key={row.player.id} class={row.state === "in" ? undefined : "muted"}>
            {round > 0 && <span class="place">{row.rank}</span>}
            <Entrant row={row} />
            {round > 0 && <b>{decimal(row.points)}</b>}
          </li>
        ))}
      </ol>
    </section>
  );
}

export function Tables({ tournament, turn }: ListProps): JSX.Element {
  const { format, pairings, round, seats, rows } = tournament;
  const ofRound = pairings.filter((pairing) => pairing.round === round);
  // Of a knockout's tie, only the latest match.
  const latest = new Map(ofRound.map((pairing) => [pairing.tie ?? pairing.number, pairing]));
  const all = format === "arena" ? beingPlayed(tournament) : [...latest.values()];
  const each = Math.ceil(seats / 2);
  const [shown, range] = pageAt(all, Math.floor((each > 1 ? TABLE_LINES : LINES) / each), turn);
  return (
    <section class="table-list">
      <h2>
        {format === "arena" ? t("web-pairing-playing") : roundName(tournament, round)}{" "}
        <small>{range}</small>
      </h2>
      <ol
        aria-label={t("web-event-pairings")}
        style={{ "--lines": Math.max(shown.length * each, 1) }}
      >
        {shown.map(({ number, players, points, match }) => (
          <li key={number}>
            {players.map((id, seat) => (
              <p key={id}>
                <Entrant row={rows.get(id)} />
                {points && <b>{decimal(points[seat] ?? 0)}</b>}
              </p>
            ))}
            {!match && <p class="muted">{t("web-pairing-bye")}</p>}
          </li>
        ))}
      </ol>
    </section>
  );
}

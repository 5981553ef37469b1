/** The viewer's own part in a tournament: entering, their table, withdrawing and returning. */

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { http } from "../api/http.ts";
import type { StandingsRow } from "../api/types.ts";
import { useFetched } from "../api/use-fetched.ts";
import { useSteady } from "../api/use-steady.ts";
import { EnterForm } from "../people/Entering.tsx";
import { notifyFailure } from "../state/notice.ts";
import { me } from "../state/session.ts";
import { Action } from "../ui/Action.tsx";
import { Confirm } from "../ui/Confirm.tsx";
import { type Key, rich, t } from "../words/index.ts";
import { isOwn, ownRow } from "./facts.ts";
import type { AtEvent, LiveTournament } from "./follow.ts";

export async function take(tournament: LiveTournament, step: "join" | "leave"): Promise<void> {
  const path = { tournament: tournament.id };
  tournament.take(await http("POST", `/api/v1/tournaments/{tournament}/${step}`, { path }));
}

interface Acting extends AtEvent {
  /** Called when a press has taken its own button away. */
  done(): void;
}

function Enter({ tournament, done }: Acting): JSX.Element {
  const { club } = tournament;
  const known = useSteady(useFetched("/api/v1/clubs/{club}", club && { path: { club: club.id } }));
  const isOutsider = !!club && known.data?.role === null;
  async function enter(): Promise<void> {
    if (isOutsider) await http("POST", "/api/v1/clubs/{club}/join", { path: { club: club.id } });
    await take(tournament, "join");
    done();
  }
  return (
    <>
      {me.value?.kind === "registered" && <p>{t("web-event-not-in")}</p>}
      {isOutsider && <p>{rich("web-event-members-only", { club: <bdi>{club.name}</bdi> })}</p>}
      <EnterForm
        submit={t(isOutsider ? "web-event-enter-club" : "web-event-enter")}
        enter={enter}
      />
    </>
  );
}

const STATES: Partial<Record<StandingsRow["state"], Key>> = {
  paused: "web-event-missed",
  withdrawn: "web-event-withdrawn",
  removed: "web-event-removed",
  out: "web-event-out",
};

function Entered({ tournament, row, done }: Acting & { row: StandingsRow }): JSX.Element {
  const last = tournament.pairings.findLast(isOwn);
  const table = last && !last.done && last.match;
  const hasBye = last && !last.match && last.round === tournament.round;
  const words = STATES[row.state] ?? (hasBye ? "web-event-bye" : "web-event-in");
  const mayLose = tournament.format === "knockout" && tournament.status === "playing";
  return (
    <>
      <p role="status">{t(table && row.state === "in" ? "web-event-at-table" : words)}</p>
      <div class="row asking">
        {table && (
          <a class="button primary" href={`match/${table}`}>
            {t("web-event-to-table")}
          </a>
        )}
        {(row.state === "paused" || row.state === "withdrawn") && (
          <Action primary sudden run={() => take(tournament, "join").then(done)}>
            {t("web-event-return")}
          </Action>
        )}
        {row.state === "in" && (
          <Confirm
            label={t("web-event-withdraw")}
            question={t("web-event-really-withdraw")}
            warning={mayLose ? t("web-event-withdraw-loses") : undefined}
            onConfirm={() => take(tournament, "leave").then(done, notifyFailure)}
          />
        )}
      </div>
    </>
  );
}

export function OwnPart({ tournament }: AtEvent): JSX.Element | null {
  const box = useRef<HTMLElement>(null);
  const acting = { tournament, done: () => box.current?.focus({ preventScroll: true }) };
  const row = ownRow(tournament);
  const { ending, open, entrants, pairings, format } = tournament;
  const isPlaced = row && pairings.length > 0 && (ending || (row.played && format !== "knockout"));
  const isRemoved = tournament.removed.some(({ id }) => id === me.value?.id);
  const bar = isRemoved ? "web-event-removed" : !open && "web-event-closed";
  if (ending && !isPlaced) return null;
  return (
    <section ref={box} class="panel tight own" aria-label={t("web-event-own")} tabindex={-1}>
      {!!isPlaced && <h2>{t("web-event-own-place", { rank: row.rank, count: entrants })}</h2>}
      {row && !ending && <Entered {...acting} row={row} />}
      {!row && (bar ? <p>{t(bar)}</p> : <Enter {...acting} />)}
    </section>
  );
}

/** Tables and byes, each with its players' points and a way to its match. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Pairing } from "../api/types.ts";
import { useFinder } from "../ui/paging.tsx";
import { decimal } from "../ui/words.ts";
import { t } from "../words/index.ts";
import { Correction } from "./Correction.tsx";
import { Entrant } from "./Entrant.tsx";
import { isOwn, isSealed, isSettled, namesAt, organises } from "./facts.ts";
import type { AtEvent } from "./follow.ts";
import { roundName } from "./Progress.tsx";

function remarkOn({ match, done, points, note }: Pairing): string | null {
  if (note) return t("web-pairing-note", { note });
  if (!match) return t("web-pairing-bye");
  if (!done) return t("web-pairing-playing");
  return points ? null : t("web-pairing-sealed");
}

interface RowProps extends AtEvent {
  pairing: Pairing;
  dated: boolean;
  correct(): void;
}

function Row({ tournament, pairing, dated, correct }: RowProps): JSX.Element {
  const { players, points, match, done, round } = pairing;
  const [own, names] = [isOwn(pairing), namesAt(tournament, pairing)];
  const action = t(done ? "web-pairing-replay" : own ? "web-pairing-play" : "web-pairing-watch");
  const remarks = [
    dated && tournament.format !== "arena" && roundName(tournament, round),
    remarkOn(pairing),
  ];
  return (
    <li aria-current={own}>
      <div class="seated">
        {players.map((id, seat) => (
          <p key={id}>
            <Entrant row={tournament.rows.get(id)} />
            {points && <b>{decimal(points[seat] ?? 0)}</b>}
          </p>
        ))}
        <small class="muted">{remarks.filter(Boolean).join(" · ")}</small>
      </div>
      <div class="ways">
        {match && (own || !isSealed(tournament, pairing)) && (
          <a href={`match/${match}`} aria-label={t("web-pairing-link", { action, names })}>
            {action}
          </a>
        )}
        {organises(tournament) && !isSettled(tournament, pairing) && (
          <button
            type="button"
            aria-label={t("web-run-correct-named", { names })}
            onClick={correct}
          >
            {t("web-run-correct")}
          </button>
        )}
      </div>
    </li>
  );
}

interface PairingListProps extends AtEvent {
  pairings: Pairing[];
  /** Whether each names its round. */
  dated?: boolean;
}

export function PairingList({ tournament, pairings, dated }: PairingListProps): JSX.Element {
  const { shown, finder } = useFinder(pairings, (pairing) => namesAt(tournament, pairing));
  const [picked, pick] = useState(0);
  // A new round may take its row away, and the organiser must still be able to finish.
  const correcting = tournament.pairings.find(({ number }) => number === picked);
  return (
    <>
      {finder}
      <ul class="pairings" aria-label={t("web-event-pairings")}>
        {shown.map((pairing) => (
          <Row
            key={pairing.number}
            tournament={tournament}
            pairing={pairing}
            dated={!!dated}
            correct={() => pick(pairing.number)}
          />
        ))}
      </ul>
      {correcting && (
        <Correction tournament={tournament} pairing={correcting} onClose={() => pick(0)} />
      )}
    </>
  );
}

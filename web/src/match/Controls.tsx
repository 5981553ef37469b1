/** What a player can do beside moving: hints, offers, resigning and typing a move. */

import type { JSX } from "preact";
import { ask } from "../api/connection.ts";
import type { Match, Offer } from "../api/types.ts";
import { isPatience } from "../games/index.ts";
import { described } from "../state/catalogue.ts";
import { notifyFailure } from "../state/notice.ts";
import { Action } from "../ui/Action.tsx";
import { Confirm } from "../ui/Confirm.tsx";
import { Form, Input } from "../ui/Form.tsx";
import { Icon } from "../ui/Icon.tsx";
import { seatName } from "../ui/Name.tsx";
import { duration } from "../ui/words.ts";
import type { LiveMatch } from "./live.ts";
import { useCountdown } from "./Seats.tsx";

export interface AtTable {
  live: LiveMatch;
  match: Match;
}

const WARN_MS = 60_000;

const ASKS: Record<Offer, [theirs: string, yours: string]> = {
  draw: ["offers a draw", "You have offered a draw"],
  takeback: ["asks to take a turn back", "You have asked for a takeback"],
  rematch: ["wants a rematch", "You have asked for a rematch"],
};

export function makeOffer(match: Match, offer: Offer): Promise<unknown> {
  return ask({ type: "offer", match: match.id, offer });
}

export function Offers({ match }: { match: Match }): JSX.Element {
  const { seat } = match;
  return (
    <div aria-live="polite">
      {seat !== null &&
        match.offers.map(({ offer, seats }) => {
          const [theirs, yours] = ASKS[offer];
          const agreed = seats.includes(seat);
          return (
            <div key={offer} class="callout row">
              <p>{agreed ? yours : `${seatName(match, seats[0] ?? 0)} ${theirs}`}.</p>
              {!agreed && (
                <Action primary run={() => makeOffer(match, offer)}>
                  Accept
                </Action>
              )}
              <Action run={() => ask({ type: "decline", match: match.id, offer })}>
                {agreed ? "Withdraw" : "Decline"}
              </Action>
            </div>
          );
        })}
    </div>
  );
}

/** A deadline that no clock shows: that of a first move, or of an untimed match left alone. */
export function Deadline({ live, match }: AtTable): JSX.Element | null {
  const deadline = match.deadline_ms ?? Infinity;
  const isHidden = deadline + 1000 < (match.clocks?.[match.to_move ?? 0] ?? Infinity);
  const left = useCountdown(deadline, live.heardAt, isHidden);
  if (!isHidden || left > WARN_MS || match.to_move === null) return null;
  const who = match.to_move === match.seat ? "You have" : `${seatName(match, match.to_move)} has`;
  return (
    <p class="callout">
      {who} {duration(left)} to move.
    </p>
  );
}

export function Controls({ live, match }: AtTable): JSX.Element {
  const game = described(match.game);
  const patience = isPatience(match.game);
  const people = match.players.filter(({ player }) => player !== null).length;
  const resign = (): void => void ask({ type: "resign", match: match.id }).catch(notifyFailure);
  return (
    <div class="controls">
      <div class="row">
        {!match.rated && (
          <Action run={live.askHint} disabled={match.legal.length === 0}>
            <Icon name="bulb" /> Hint
          </Action>
        )}
        {!match.rated && (patience || game?.secrets === false) && (
          <Action run={() => makeOffer(match, "takeback")} disabled={match.ply === 0}>
            <Icon name="undo" /> {patience ? "Undo" : "Take back"}
          </Action>
        )}
        {match.seats === 2 && people === 2 && (
          <Action run={() => makeOffer(match, "draw")}>Offer a draw</Action>
        )}
        {!patience && <Confirm label="Resign" onConfirm={resign} />}
      </div>
      <p class="muted" role="status">
        {live.hint.value && (
          <>
            The bot would play <code>{live.hint.value}</code>.
          </>
        )}
      </p>
      <details>
        <summary>Type a move</summary>
        <Form class="inline" submit="Play" clears onSubmit={(field) => live.play(field("move"))}>
          <Input
            label="Move"
            name="move"
            list="legal"
            autocomplete="off"
            autocapitalize="off"
            required
          />
        </Form>
        <datalist id="legal">
          {match.legal.map((move) => (
            <option key={move} value={move} />
          ))}
        </datalist>
        <ul class="muted">
          {game?.move_help.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      </details>
    </div>
  );
}

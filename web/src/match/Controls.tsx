/** What a player can do beside moving: hints, offers, resigning and typing a move. */

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { ask } from "../api/connection.ts";
import type { Match, Offer } from "../api/types.ts";
import { isOwn, isPatience } from "../games/index.ts";
import { described } from "../state/catalogue.ts";
import { notifyFailure } from "../state/notice.ts";
import { Action } from "../ui/Action.tsx";
import { Confirm } from "../ui/Confirm.tsx";
import { Form, Input } from "../ui/Form.tsx";
import { Icon } from "../ui/Icon.tsx";
import { t, tell } from "../words/index.ts";
import { useDailyStanding } from "./daily.ts";
import type { LiveMatch } from "./live.ts";
import { isUnderWay } from "./log.ts";
import { makeOffer } from "./Offers.tsx";
import { sourceOf } from "./Practice.tsx";

export interface AtTable {
  live: LiveMatch;
  match: Match;
}

interface AidProps {
  label: string;
  /** What it asks first, if it is costly. */
  question: string;
  icon: JSX.Element;
  /** Whether it would take a try at the daily deal off the board. */
  costly: boolean;
  disabled: boolean;
  run(): Promise<unknown>;
}

function Aid({ label, question, icon, costly, disabled, run }: AidProps): JSX.Element {
  return costly ? (
    <Confirm
      label={label}
      icon={icon}
      question={question}
      warning={t("web-control-costly")}
      disabled={disabled}
      onConfirm={() => run().catch(notifyFailure)}
    />
  ) : (
    <Action run={run} disabled={disabled}>
      {icon}
      {label}
    </Action>
  );
}

/** What giving up the seat would do just now. */
function resignation(
  match: Match,
  underWay: boolean,
): Record<"label" | "question" | "warning", string> {
  // Nobody walks away from their cards in a rated match, or from a tournament's, or undoes a rival's forfeit.
  const isBound =
    !!match.tournament ||
    (match.rated && described(match.game)?.secrets !== false) ||
    match.players.some(({ forfeit }) => forfeit);
  if (!underWay && !isBound) {
    return {
      label: t("web-control-abort"),
      question: t("web-control-really-abort"),
      warning: t("web-control-abort-is-free"),
    };
  }
  const warning = t(match.seats > 2 ? "web-control-resign-ranks" : "web-control-resign-loses", {
    rated: match.rated,
  });
  return { label: t("web-control-resign"), question: t("web-control-really-resign"), warning };
}

export function Controls({ live, match }: AtTable): JSX.Element {
  const patience = isPatience(match.game);
  const daily = useDailyStanding(match);
  const costly = !!daily && !daily.barred;
  const entries = live.entries.value;
  const underWay = isUnderWay(match, entries);
  // A practice keeps the moves that it began with.
  const first = match.practice?.ply ?? 0;
  const hasMoved = entries.some(
    (entry) =>
      entry.type === "moved" && entry.event.seat === match.seat && entry.event.ply >= first,
  );
  const people = match.players.filter(({ player }) => player !== null).length;
  const isFriendly = !match.rated && !match.tournament;
  // A patience is given up by a move, if it has one for that.
  const mayStop = patience && (isOwn(match.game) || match.legal.includes("stop"));
  // To make an offer that is open would be to accept it.
  const isOpen = (offer: Offer): boolean => match.offers.some((open) => open.offer === offer);
  return (
    <div class="controls">
      {isFriendly && (
        <Aid
          label={t("web-control-hint")}
          question={t("web-control-hint-anyway")}
          icon={<Icon name="bulb" />}
          costly={costly}
          disabled={match.legal.length === 0}
          run={live.askHint}
        />
      )}
      {isFriendly && (patience || described(match.game)?.secrets === false) && (
        <Aid
          label={patience ? t("web-control-undo") : t("web-control-take-back")}
          question={t("web-control-undo-anyway")}
          icon={<Icon name="undo" />}
          costly={costly}
          disabled={match.ply === first || !hasMoved || isOpen("takeback")}
          run={() => makeOffer(match, "takeback")}
        />
      )}
      {match.practice && (
        <a class="button" href={sourceOf(match.practice)}>
          <Icon name="first" />
          {t("web-control-source")}
        </a>
      )}
      {match.seats === 2 && people === 2 && (
        <Action run={() => makeOffer(match, "draw")} disabled={!underWay || isOpen("draw")}>
          <Icon name="even" />
          {t("web-control-draw")}
        </Action>
      )}
      {!mayStop && (
        <Confirm
          {...resignation(match, underWay)}
          icon={<Icon name="flag" />}
          onConfirm={() => ask({ type: "resign", match: match.id }).catch(notifyFailure)}
        />
      )}
    </div>
  );
}

export function TypedMove({ live, match }: AtTable): JSX.Element {
  const game = described(match.game);
  const box = useRef<HTMLDetailsElement>(null);
  async function play(move: string): Promise<void> {
    await live.play(move);
    if (!live.refusal.peek()) box.current?.querySelector("form")?.reset();
  }
  return (
    <details ref={box}>
      <summary>{t("web-typed-move")}</summary>
      <Form
        class="inline"
        submit={t("web-typed-move-play")}
        onSubmit={(field) => play(field("move"))}
      >
        <Input
          label={t("web-typed-move-field")}
          name="move"
          dir="ltr"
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
        {game?.move_help.map((line, i) => (
          <li key={line}>{tell(game.sentences?.move_help[i], line)}</li>
        ))}
      </ul>
    </details>
  );
}

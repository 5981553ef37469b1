/** A match that has begun, as its players and spectators see it, and then as a replay. */

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Kind, Match, View } from "../api/types.ts";
import { absolute } from "../app/base.ts";
import { drawingOf } from "../games/drawings.ts";
import type { TableProps } from "../games/game.ts";
import { isOut, uiOf } from "../games/index.ts";
import { Spots } from "../games/Spots.tsx";
import { isGuided } from "../learn/guides.ts";
import { OrdersPanel } from "../orders/OrdersPanel.tsx";
import { useOrders } from "../orders/orders.ts";
import { chancesAt, faultAt } from "../review/moments.ts";
import { useReview } from "../review/use-review.ts";
import { notifyFailure } from "../state/notice.ts";
import { changeSettings, settings } from "../state/settings.ts";
import { classes } from "../ui/classes.ts";
import { copy } from "../ui/copy.ts";
import { lookOf } from "../ui/GameMark.tsx";
import { IconButton } from "../ui/Icon.tsx";
import { lazy } from "../ui/lazy.tsx";
import { enteredBots, seatName, standInName } from "../ui/Name.tsx";
import { useTitle } from "../ui/Page.tsx";
import { words } from "../words/bundle.ts";
import { t } from "../words/index.ts";
import { Belonging } from "./Belonging.tsx";
import { type AtTable, Controls, TypedMove } from "./Controls.tsx";
import { compact } from "./compact.ts";
import { type Line, linesOf, sentenceOf } from "./log.ts";
import { Moves } from "./Moves.tsx";
import { News } from "./News.tsx";
import { note, notesOn } from "./notes.ts";
import { Result, Series } from "./Result.tsx";
import { useReplay } from "./replay.ts";
import { Scrubber } from "./Scrubber.tsx";
import { Seats } from "./Seats.tsx";
import { chime } from "./sound.ts";
import { termsOf, verdict } from "./story.ts";
import { Talk } from "./Talk.tsx";
import "../styles/play.css";

const DealCheck = lazy(() => import("../deal/DealCheck.tsx"));
const ReviewPanel = lazy(() => import("../review/ReviewPanel.tsx"));
const Tips = lazy(() => import("../learn/Tips.tsx"));
const Usher = lazy(() => import("../tournaments/Usher.tsx"), { unseen: true });

function awaitsViewer(match: Match): boolean {
  return match.seats > 1 && match.legal.length > 0;
}

/** Tells of each new entry by sound, and in words that only a screen reader meets. */
function Herald({ match, lines }: { match: Match; lines: Line[] }): JSX.Element {
  const opened = useRef(match.seq).current;
  const fresh = lines.slice(-5).filter(({ seq }) => seq > opened);
  const ended = match.ended_at !== null;
  useEffect(() => {
    if (match.seq > opened) chime(ended ? "end" : awaitsViewer(match) ? "turn" : "move");
    else if (awaitsViewer(match)) chime("turn");
  }, [match.ply, ended]);
  return (
    <div class="unseen" aria-live="polite" data-herald>
      {fresh.map((line) => (
        <p key={line.key}>{sentenceOf(line)}</p>
      ))}
      {awaitsViewer(match) && <p key={`turn ${match.ply}`}>{t("web-match-your-turn")}</p>}
      {ended && <p>{t("web-stopped", { words: verdict(match) })}</p>}
    </div>
  );
}

function Heading({ match }: { match: Match }): JSX.Element {
  const { sound } = settings.value;
  const Title = compact.value ? "h2" : "h1";
  return (
    <header class="heading">
      <div>
        <Title>{uiOf(match.game).name}</Title>
        <small class="muted">
          {termsOf(match).map((term) => `${term} · `)}
          <a href={`learn/${match.game}`}>{t("web-match-rules")}</a>
          <Belonging match={match} />
        </small>
      </div>
      <IconButton
        name={sound ? "sound" : "muted"}
        label={t("web-match-sound")}
        pressed={sound}
        onClick={() => changeSettings({ sound: !sound })}
      />
      <IconButton
        name="link"
        label={t("web-match-copy-link")}
        onClick={() => copy(absolute(`match/${match.code}`))}
      />
    </header>
  );
}

export function Play({ live, match, view }: AtTable & { view: View }): JSX.Element {
  const ui = drawingOf(match.game);
  const { name } = uiOf(match.game);
  const entries = live.entries.value;
  const lines = useMemo(() => linesOf(match, entries), [entries, enteredBots.value, words.value]);
  const replay = useReplay(match);
  const steps = match.sealed ? null : replay;
  const shown = replay?.position ?? { ...match, view };
  const last = lines.findLast(({ event }) => event?.ply === shown.ply - 1);
  const reviewing = useReview(match);
  const review = reviewing?.review;
  const fault = faultAt(review, shown.ply);
  const names = match.players.map(({ seat, forfeit }) =>
    (forfeit && !replay ? standInName : seatName)(match, seat),
  );
  const pending = live.pending.value;
  const own = match.players.find(({ seat }) => seat === match.seat);
  const playing = !replay && !!own && !own.forfeit && !isOut(view, own.seat);
  const withOthers = match.players.some(({ seat, player }) => player && seat !== match.seat);
  const orders = useOrders(live, playing && withOthers);
  const planned = orders?.given.value?.moves ?? [];
  const small = compact.value;
  useTitle(awaitsViewer(match) ? `● ${t("web-match-tab-your-turn", { game: name })}` : name);

  // A line that is half typed goes along to the rematch.
  useLayoutEffect(() => {
    const { draft } = notesOn(match.id);
    if (!match.rematch || !draft) return;
    note(match.rematch, { draft });
    note(match.id, { draft: "" });
  }, [match.rematch]);

  function status(): string {
    if (pending) return t("web-match-sending");
    if (!replay) return t("web-match-to-move", { name: names[match.to_move ?? 0] ?? "" });
    if (replay.error) return t("web-replay-failed", { ply: replay.ply });
    const played = fault && lines.find(({ event }) => event?.ply === fault.ply);
    if (played) return t("web-replay-played", { move: sentenceOf(played) });
    return last ? sentenceOf(last) : t("web-match-opening");
  }

  const table: TableProps<Kind> = {
    view: shown.view,
    options: match.options,
    ply: shown.ply,
    seat: match.seat,
    names,
    last: replay?.position?.event ?? last?.event ?? null,
    playing,
    legal: pending ? [] : match.legal,
    pending,
    hint: live.hint.value,
    better: fault?.best,
    slip: fault?.move,
    status: status(),
    refusal: live.refusal.value,
    plan: orders && {
      moves: planned,
      add: (move) => orders.plan(move).catch(notifyFailure),
      retract: () => orders.cutAt(-1).catch(notifyFailure),
    },
    play: live.play,
    dismiss() {
      live.refusal.value = null;
    },
  };

  const more = (
    <>
      {small && <Heading match={match} />}
      <Series match={match} />
      {ui.Aside && <ui.Aside {...table} />}
      {orders && <OrdersPanel game={match.game} orders={orders} />}
      {playing && <TypedMove live={live} match={match} />}
      {replay && <DealCheck match={match} />}
    </>
  );

  return (
    <div
      class={classes(
        "match",
        lookOf(match.game),
        small ? "compact" : "roomy",
        replay && replay.ply < match.ply && "stepping",
      )}
      data-ply={shown.ply}
      data-status={match.status}
    >
      {small ? <h1 class="unseen">{name}</h1> : <Heading match={match} />}
      <Seats
        live={live}
        match={match}
        shown={shown}
        chances={review && chancesAt(review, shown.ply)}
      />
      {isGuided(match) && (
        <div class="guide">
          <Tips match={match} table={table} askHint={live.askHint} />
        </div>
      )}
      {replay ? (
        <Result live={live} match={match} replay={replay} isReviewed={!!reviewing} />
      ) : (
        <News live={live} match={match} lines={lines} playing={playing} />
      )}
      {reviewing && (
        <ReviewPanel match={match} names={names} reviewing={reviewing} replay={steps} />
      )}
      <Spots>
        <ui.Table {...table} />
      </Spots>
      {steps && <Scrubber match={match} replay={steps} />}
      {playing && <Controls live={live} match={match} />}
      {!small && <div class="side">{more}</div>}
      <Talk
        live={live}
        match={match}
        moves={<Moves lines={lines} ply={shown.ply} replay={steps} review={review} />}
        more={more}
      />
      {match.tournament && <Usher match={match} id={match.tournament} playing={playing} />}
      <Herald match={match} lines={lines} />
    </div>
  );
}

/** The strip that tells what has just happened. Its size is fixed, so that no news moves the board. */

import type { JSX } from "preact";
import type { Match } from "../api/types.ts";
import { Inked } from "../cards/Inked.tsx";
import { drawingOf } from "../games/drawings.ts";
import { classes } from "../ui/classes.ts";
import { seatName } from "../ui/Name.tsx";
import { duration } from "../ui/words.ts";
import { t } from "../words/index.ts";
import type { AtTable } from "./Controls.tsx";
import { useCountdown } from "./clocks.ts";
import { type Line, sentenceOf } from "./log.ts";
import { Answers, openOffer, tellOffer } from "./Offers.tsx";

const WARN_MS = 60_000;

/** A deadline that no clock shows: that of a first move, or of an untimed match left alone. */
function useDeadline({ live, match }: AtTable): string | undefined {
  const deadline = match.deadline_ms ?? Infinity;
  const isHidden = deadline + 1000 < (match.clocks?.[match.to_move ?? 0] ?? Infinity);
  const left = useCountdown(deadline, live.heardAt, isHidden);
  if (!isHidden || left > WARN_MS || match.to_move === null) return undefined;
  const time = duration(left);
  return match.to_move === match.seat
    ? t("web-news-your-deadline", { time })
    : t("web-news-deadline", { name: seatName(match, match.to_move), time });
}

/** The newest line that is no move. It stays until the viewer has moved since, so that it is read. */
function lastNotice(match: Match, lines: Line[]): string | undefined {
  const mine = lines.findLast(({ event }) => event && event.seat === (match.seat ?? event.seat));
  const notice = lines.findLast(({ event }) => !event);
  const isStale = notice === lines[0] ? lines.length > 1 : (notice?.seq ?? 0) < (mine?.seq ?? 0);
  return notice && !isStale ? t("web-stopped", { words: notice.text }) : undefined;
}

/** The last move, after the one before if the same rival made both: a bot is quicker than a reader. */
function lastMoves(match: Match, lines: Line[]): string | undefined {
  const [before, last] = [undefined, undefined, ...lines.filter(({ event }) => event)].slice(-2);
  if (!last) return undefined;
  const isRun = last.mover && last.event?.seat !== match.seat && before?.mover === last.mover;
  return isRun
    ? t("web-news-two-moves", { first: sentenceOf(before), deed: last.text })
    : t("web-stopped", { words: sentenceOf(last) });
}

interface NewsProps extends AtTable {
  lines: Line[];
  /** Whether the viewer is still in the match, and so has a say in offers. */
  playing: boolean;
}

export function News({ live, match, lines, playing }: NewsProps): JSX.Element {
  const deadline = useDeadline({ live, match });
  const open = playing ? openOffer(match) : undefined;
  const hint = live.hint.value;
  const advice = hint && match.view && drawingOf(match.game).advise(hint, match.view);
  const notice = !advice && !open && lastNotice(match, lines);
  const moves = !open && lastMoves(match, lines);
  return (
    <section class={classes("news", open && "offer")} aria-label={t("web-news")}>
      <div class="lines">
        {open && <p class="notice">{tellOffer(match, open, live.presence.value.online)}</p>}
        {deadline && <p class="notice error">{deadline}</p>}
        <p class="notice" role="status">
          {advice && <Inked text={t("web-news-hint", { advice })} />}
        </p>
        {notice && <p class="notice">{notice}</p>}
        {moves && (
          <p>
            <Inked text={moves} />
          </p>
        )}
      </div>
      {open && <Answers match={match} open={open} />}
    </section>
  );
}

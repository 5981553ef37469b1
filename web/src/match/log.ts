/** A match's log as the lines that a player reads. */

import type { Entry, GameEvent, Match, Offer } from "../api/types.ts";
import { drawingOf } from "../games/drawings.ts";
import { seatName, standInName } from "../ui/Name.tsx";
import { uncapped } from "../ui/words.ts";
import { t, tell } from "../words/index.ts";

export interface Line {
  key: string;
  seq: number;
  /** The move, if the line tells of one. */
  event?: GameEvent;
  /** Who made the move. A lone player needs no naming. */
  mover?: string;
  /** The words, which follow the mover's name. */
  text: string;
}

export function sentenceOf({ mover, text }: Line): string {
  return mover ? t("web-move-by", { mover, deed: text }) : text;
}

/** An entry in words; empty if it has none. */
export function wordsOf({ sentence, text }: Entry): string {
  return tell(sentence, text ?? "");
}

/** Who has declined their seat, in words, if nobody has come or been invited since. */
export function lastRefusal(entries: Entry[]): string | undefined {
  const last = entries.findLast(({ type }) => ["joined", "invited", "uninvited"].includes(type));
  const isRefusal = last?.type === "uninvited" && last.declined;
  return isRefusal ? t("web-stopped", { words: wordsOf(last) }) : undefined;
}

/** The lines worth telling, without the moves that were taken back. */
export function linesOf(match: Match, entries: Entry[]): Line[] {
  const { retell } = drawingOf(match.game);
  const forfeited = new Set<number>();
  /** The seat that made each open offer. */
  const offers = new Map<Offer, number>();
  let lines: Line[] = [];

  function lapse(
    seq: number,
    why: (offer: Offer) => string,
    outlasts?: (offer: Offer) => boolean,
  ): void {
    for (const offer of offers.keys()) {
      if (outlasts?.(offer)) continue;
      offers.delete(offer);
      lines.push({ key: `${seq} ${offer}`, seq, text: why(offer) });
    }
  }

  for (const entry of entries) {
    const { seq } = entry;
    const key = String(seq);
    if (entry.type === "moved") {
      const { event } = entry;
      const mover = (forfeited.has(event.seat) ? standInName : seatName)(match, event.seat);
      const deed =
        (match.view && retell?.(event.detail, match.view)) ?? tell(event.sentence, event.text);
      const words = match.seats > 1 ? { mover, text: uncapped(deed) } : { text: deed };
      lines.push({ key, seq, event, ...words });
      // To play on is to decline, but a draw may be offered with one's own move.
      lapse(
        seq,
        (offer) => t("web-offer-lapses-by-move", { offer, name: mover }),
        (offer) => offer === "draw" && offers.get(offer) === event.seat,
      );
      continue;
    }
    if (entry.type === "started") lines = [];
    if (entry.type === "took_back") {
      lines = lines.filter(({ event }) => (event?.ply ?? -1) < entry.ply);
      offers.delete("takeback");
    }
    const text = wordsOf(entry);
    if (text && entry.type !== "nonce_given") lines.push({ key, seq, text });
    if (entry.type === "offered" && !offers.has(entry.offer)) offers.set(entry.offer, entry.seat);
    if (entry.type === "declined") offers.delete(entry.offer);
    if (entry.type === "took_back")
      lapse(seq, (offer) => t("web-offer-lapses-by-takeback", { offer }));
    if (entry.type === "forfeited") {
      forfeited.add(entry.seat);
      const name = seatName(match, entry.seat);
      lapse(seq, (offer) => t("web-offer-lapses-by-forfeit", { offer, name }));
    }
  }
  return lines;
}

/** Whether every person has made a move, even one that was taken back. */
export function isUnderWay(match: Match, entries: Entry[]): boolean {
  return match.players.every(
    ({ player, seat }) =>
      !player || entries.some((entry) => entry.type === "moved" && entry.event.seat === seat),
  );
}

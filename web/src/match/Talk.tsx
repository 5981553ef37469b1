/** The play-by-play and the chat, as two tabs. */

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Entry, Match } from "../api/types.ts";
import { Inked } from "../cards/Inked.tsx";
import { seatName } from "../ui/Name.tsx";
import { SeatMark } from "../ui/SeatMark.tsx";
import { Chat } from "./Chat.tsx";
import type { AtTable } from "./Controls.tsx";
import type { Replay } from "./replay.ts";
import { Scroll } from "./Scroll.tsx";
import { deed, eventOf } from "./story.ts";

/** A tournament can run to thousands of moves, so only those near the position are drawn. */
const LINES_EACH_WAY = 150;

interface MovesProps {
  match: Match;
  told: Entry[];
  replay: Replay | null;
}

function Moves({ match, told, replay }: MovesProps): JSX.Element {
  const ply = replay?.ply ?? match.ply;
  const here = Math.max(
    told.findLastIndex((entry) => eventOf(entry)?.ply === ply - 1),
    0,
  );
  const near = told.slice(Math.max(here - LINES_EACH_WAY, 0), here + LINES_EACH_WAY);
  return (
    <Scroll label="Moves" follow={`${ply} ${told.at(-1)?.seq}`}>
      {near.map((entry) => {
        const event = eventOf(entry);
        if (!event) {
          return (
            <p
              key={entry.seq}
              class="line muted"
              aria-current={!!replay && ply === 0 && entry === told[0]}
            >
              {entry.text}
            </p>
          );
        }
        const words = (
          <>
            {match.seats > 1 && <SeatMark seat={event.seat} />}
            <span>
              {match.seats > 1 && <bdi>{seatName(match, event.seat)}</bdi>}{" "}
              <Inked text={deed(match, event)} />
            </span>
          </>
        );
        const current = event.ply === ply - 1;
        return replay ? (
          <button
            key={entry.seq}
            type="button"
            class="line"
            tabindex={-1}
            aria-current={current}
            onClick={() => replay.show(event.ply + 1)}
          >
            {words}
          </button>
        ) : (
          <p key={entry.seq} class="line">
            {words}
          </p>
        );
      })}
    </Scroll>
  );
}

export function Talk({ live, ...moves }: AtTable & MovesProps): JSX.Element {
  const [chatting, setChatting] = useState(false);
  const lines = live.chat.value;
  const read = useRef(lines.length);
  if (chatting) read.current = lines.length;
  const unread = lines.length - read.current;
  const { spectators } = live.presence.value;
  return (
    <section class="panel talk" aria-label="Moves and chat">
      <div class="tabs">
        <button type="button" aria-pressed={!chatting} onClick={() => setChatting(false)}>
          Moves
        </button>
        <button type="button" aria-pressed={chatting} onClick={() => setChatting(true)}>
          Chat {unread > 0 && <span class="count">{unread} new</span>}
        </button>
        {spectators > 0 && <small class="muted">{spectators} watching</small>}
      </div>
      {chatting ? <Chat live={live} match={moves.match} /> : <Moves {...moves} />}
    </section>
  );
}

/** One tournament as it unfolds, by long polls. */

import { useEffect, useState } from "preact/hooks";
import { longPoll } from "../api/http.ts";
import { isPassing, reason } from "../api/refusal.ts";
import type { StandingsRow, Tournament } from "../api/types.ts";
import { token } from "../state/session.ts";

const RETRY_MS = 2000;
const LEAST_REST_MS = 300;
/** Every answer is the whole tournament, so a large one is asked for less often. */
const REST_MS_A_ROW = 1.5;

export interface LiveTournament extends Tournament {
  /** When `now` was read, by `performance.now()`. */
  heardAt: number;
  /** The standings, by player. */
  rows: Map<string, StandingsRow>;
  /** Takes in the answer to a request, unless something later is known. */
  take(answer: Tournament): void;
}

export interface AtEvent {
  tournament: LiveTournament;
}

interface Followed {
  tournament?: LiveTournament;
  /** Why there is none, or why it may be out of date. */
  error?: string;
  /** Whether the server has said no, so that asking again is of no use. */
  refused?: boolean;
}

function rest(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

async function inView(signal: AbortSignal): Promise<void> {
  if (!document.hidden) return;
  await new Promise((resolve) =>
    document.addEventListener("visibilitychange", resolve, { once: true, signal }),
  );
}

/** `name` is its id or its code. */
export function useTournament(name: string): Followed {
  const [followed, setFollowed] = useState<Followed>({});

  function take(answer: Tournament): void {
    const rows = new Map(answer.standings.map((row) => [row.player.id, row]));
    const heard = { ...answer, rows, take, heardAt: performance.now() };
    setFollowed(({ tournament }) => ({
      tournament: tournament && tournament.seq > answer.seq ? tournament : heard,
    }));
  }

  async function poll(signal: AbortSignal): Promise<void> {
    let after: number | undefined;
    while (!signal.aborted) {
      try {
        const input = { path: { tournament: name }, query: { after } };
        const answer = await longPoll(signal, "/api/v1/tournaments/{tournament}", input);
        take(answer);
        after = answer.seq;
        const size = answer.standings.length + answer.pairings.length;
        await rest(Math.max(size * REST_MS_A_ROW, LEAST_REST_MS));
      } catch (fault) {
        if (signal.aborted) return;
        const error = reason(fault);
        if (!isPassing(fault)) return setFollowed({ error, refused: true });
        setFollowed(({ tournament }) => ({ tournament, error }));
        after = undefined;
        await rest(RETRY_MS);
      }
      await inView(signal);
    }
  }

  useEffect(() => {
    const leaving = new AbortController();
    poll(leaving.signal);
    return () => leaving.abort();
  }, [name, token.value]);
  return followed;
}

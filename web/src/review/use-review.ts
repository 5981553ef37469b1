/** The coach's review of a match, from asking for it until it is whole. The address says if it is open. */

import { useEffect, useState } from "preact/hooks";
import { http, persistently } from "../api/http.ts";
import { isRefusal, reason } from "../api/refusal.ts";
import type { Match, Review } from "../api/types.ts";
import { amendQuery, route } from "../app/router.ts";
import { ensurePlayer } from "../state/guest.ts";

const POLL_MS = 400;

export interface Reviewing {
  /** From 0 to 1. */
  progress: number;
  /** Absent until it is done. */
  review?: Review;
  /** Why there is none. */
  error?: string;
  retry(): void;
}

export function openReview(): void {
  amendQuery({ review: 1 });
}

export function closeReview(): void {
  amendQuery({ review: null });
}

/** Whoever only reads a review needs no player. To ask again is to have one that failed tried anew. */
async function readOrAsk(match: string, isAgain: boolean): Promise<Review> {
  try {
    return await http("GET", "/api/v1/matches/{match}/review", { path: { match } });
  } catch (error) {
    if (!isAgain && !isRefusal(error, "not_found")) throw error;
    await ensurePlayer();
    return http("POST", "/api/v1/matches/{match}/review", { path: { match } });
  }
}

/** Null while the review is not open. */
export function useReview({ code, status, sealed }: Match): Reviewing | null {
  const isOpen = route.value.query.has("review");
  const [state, setState] = useState<Omit<Reviewing, "retry">>({ progress: 0 });
  const [tries, setTries] = useState(0);

  useEffect(() => {
    if (!isOpen || state.review) return;
    let wanted = true;
    async function follow(): Promise<void> {
      for (let isAgain = tries > 0; wanted; isAgain = false) {
        const review = await persistently(() => readOrAsk(code, isAgain));
        if (review.status === "done") return setState({ progress: 1, review });
        setState({ progress: review.progress });
        await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      }
    }
    setState({ progress: 0 });
    follow().catch((error) => wanted && setState({ progress: 0, error: reason(error) }));
    return () => {
      wanted = false;
    };
  }, [isOpen, tries, status, sealed]);

  return isOpen ? { ...state, retry: () => setTries(tries + 1) } : null;
}

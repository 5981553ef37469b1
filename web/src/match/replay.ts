/** Stepping through an ended match. The address always names the ply on show. */

import { useEffect, useRef, useState } from "preact/hooks";
import type { Match, Schemas } from "../api/types.ts";
import { useFetched } from "../api/use-fetched.ts";
import { amendQuery, route } from "../app/router.ts";

const PAGE = 500;
/** Browsers limit how often a page may rewrite its address, and a slider would exceed that. */
const SETTLE_MS = 150;
const RETRY_MS = 2000;

export interface Replay {
  ply: number;
  /** The position at `ply` or, while that loads, the one before; absent at the match's end. */
  position: Schemas["ReplayPosition"] | undefined;
  error: string | undefined;
  show(ply: number): void;
}

export function useReplay(match: Match): Replay | null {
  const asked = Number.parseInt(route.value.query.get("ply") ?? "", 10);
  const [chosen, setChosen] = useState(asked);
  const ended = match.ended_at !== null && match.view !== null;
  const stepping = ended && !match.sealed && !Number.isNaN(chosen);
  const ply = stepping ? Math.min(Math.max(chosen, 0), match.ply) : match.ply;

  const from = ply - (ply % PAGE);
  const page = useFetched(
    "/api/v1/matches/{match}/positions",
    stepping ? { path: { match: match.code }, query: { from } } : null,
  );
  const position = useRef<Replay["position"]>(undefined);
  position.current =
    ply === match.ply ? undefined : (page.data?.positions[ply - from] ?? position.current);

  useEffect(() => {
    const timer = page.error ? setInterval(page.reload, RETRY_MS) : undefined;
    return () => clearInterval(timer);
  }, [page.error]);

  function show(wanted: number): void {
    setChosen(wanted);
    if (page.error) page.reload();
  }

  useEffect(() => {
    if (!stepping) return;
    const timer = setTimeout(() => amendQuery({ ply: ply === match.ply ? null : ply }), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [ply]);

  const error = ply === match.ply ? undefined : page.error;
  return ended ? { ply, position: position.current, error, show } : null;
}

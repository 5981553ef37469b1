/** The players that a name finds as it is typed. */

import { useEffect, useState } from "preact/hooks";
import { reason } from "../api/refusal.ts";
import type { Player } from "../api/types.ts";
import { playersNamed } from "./find.ts";

const PAUSE_MS = 150;

/** Neither is there until the first answer. Each stays until the next, so that a list does not flicker. */
interface Found {
  players?: Player[];
  error?: string;
}

export function useFound(text: string): Found {
  const [found, setFound] = useState<Found>({});
  useEffect(() => {
    if (!text.trim()) return setFound({});
    let wanted = true;
    const timer = setTimeout(() => {
      playersNamed(text).then(
        (players) => wanted && setFound({ players }),
        (error) => wanted && setFound({ error: reason(error) }),
      );
    }, PAUSE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [text]);
  return text.trim() ? found : {};
}

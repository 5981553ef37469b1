/** The first half of a move: the peg, card or pile that the player has picked up. */

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Turn } from "./game.ts";

/**
 * The choice lasts for one position, or until Escape. A hint makes it for the player.
 * A refusal was of the choice before, and goes with it.
 */
export function useChoice(
  { ply, dismiss }: Pick<Turn, "ply" | "dismiss">,
  hinted: string | undefined,
): [string | null, (choice: string | null) => void] {
  const [made, setMade] = useState<{ ply: number; choice: string | null } | null>(null);

  function choose(choice: string | null): void {
    dismiss();
    setMade({ ply, choice });
  }

  // A choice is dropped as the ply changes, or an undo would bring it back.
  useLayoutEffect(() => (hinted ? choose(hinted) : setMade(null)), [hinted, ply]);
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (event.key === "Escape") choose(null);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);

  return [made?.ply === ply ? made.choice : null, choose];
}

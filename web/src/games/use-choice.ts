/** The first half of a move: the peg, card or pile that the player has picked up. */

import { useEffect, useLayoutEffect, useState } from "preact/hooks";

/** The choice lasts for one position, or until Escape. A hint makes it for the player. */
export function useChoice(
  ply: number,
  hinted: string | undefined,
): [string | null, (choice: string | null) => void] {
  const [made, setMade] = useState<{ ply: number; choice: string | null } | null>(null);

  // A choice is dropped as the ply changes, or an undo would bring it back.
  useLayoutEffect(() => setMade(hinted ? { ply, choice: hinted } : null), [hinted, ply]);
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (event.key === "Escape") setMade(null);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);

  return [made?.ply === ply ? made.choice : null, (choice) => setMade({ ply, choice })];
}

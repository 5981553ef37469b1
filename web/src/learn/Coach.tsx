/** The guide of a first game, who gives one tip at a time as each comes to matter. */

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { GameId } from "../api/types.ts";
import { redirect } from "../app/router.ts";
import type { TableProps } from "../games/game.ts";
import { Action } from "../ui/Action.tsx";
import { IconButton } from "../ui/Icon.tsx";
import type { Tip } from "./lesson.tsx";
import { lessonOf } from "./lessons.ts";

interface CoachProps {
  table: TableProps<GameId>;
  askHint(): Promise<void>;
}

export default function Coach({ table, askHint }: CoachProps): JSX.Element {
  const { tips } = lessonOf(table.view.game);
  const unread = useRef(new Set(tips)).current;
  const [tip, setTip] = useState<Tip<GameId> | null>(null);
  const deciding = table.legal.length > 0;

  useEffect(() => {
    if (!deciding) return;
    const next = [...unread].find(({ when }) => when?.(table) ?? true);
    if (next) unread.delete(next);
    setTip(next ?? null);
  }, [deciding, table.ply]);

  const idle =
    unread.size === tips.length
      ? "Watch the table. Your turn is coming."
      : "Play on. A tip comes when something new does.";
  return (
    <section class="callout coach" aria-label="Guide">
      <p aria-live="polite">{tip?.text ?? idle}</p>
      <IconButton name="close" label="End the guide" onClick={() => redirect(location.pathname)} />
      <div class="row">
        <Action run={askHint} disabled={!deciding}>
          Show me a move
        </Action>
        <small>
          Tip {tips.length - unread.size} of {tips.length}
        </small>
      </div>
    </section>
  );
}

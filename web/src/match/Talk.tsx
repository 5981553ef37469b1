/** The tabs beside the table. On a phone they are in its bar, and each opens over the board. */

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Icon } from "../ui/Icon.tsx";
import { rich, t } from "../words/index.ts";
import { Chat, unreadLines } from "./Chat.tsx";
import type { AtTable } from "./Controls.tsx";
import { compact } from "./compact.ts";
import { notesOn } from "./notes.ts";

type Tab = "moves" | "chat" | "more";

interface TalkProps extends AtTable {
  moves: ComponentChildren;
  /** What a larger screen has room to show all the time. */
  more: ComponentChildren;
}

export function Talk({ live, match, moves, more }: TalkProps): JSX.Element {
  const small = compact.value;
  const { draft } = notesOn(match.id);
  const [chosen, choose] = useState<Tab | null>(draft && !small ? "chat" : null);
  const open = small || chosen === "chat" ? chosen : "moves";
  const unread = unreadLines({ live, match });
  const { spectators } = live.presence.value;

  // Whoever reaches for the table wants to see it.
  useEffect(() => {
    if (!small) return;
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("keydown", ({ key }) => key === "Escape" && choose(null), { signal });
    const onClick = ({ target }: Event): void => {
      if ((target as Element).closest(".table, .controls, .answers")) choose(null);
    };
    addEventListener("click", onClick, { signal, capture: true });
    return () => listening.abort();
  }, [small]);

  const tab = (name: Tab, children: ComponentChildren): JSX.Element => (
    <button
      type="button"
      data-tab={name}
      aria-pressed={open === name}
      onClick={() => choose(small && open === name ? null : name)}
    >
      <Icon name={small && open === name ? "close" : name} />
      {children}
    </button>
  );
  const watching = spectators > 0 && (
    <small class="muted">{t("web-talk-watching", { spectators })}</small>
  );
  return (
    <section class="talk" aria-label={t("web-talk")} data-open={open ?? undefined}>
      <div class="tabs">
        {tab("moves", t("web-moves"))}
        {tab(
          "chat",
          <>
            {t("web-chat")}{" "}
            {unread > 0 && (
              <span class="count">
                {rich("web-chat-unread", {
                  lines: unread,
                  unseen: (words) => <span class="unseen"> {words}</span>,
                })}
              </span>
            )}
          </>,
        )}
        {small ? tab("more", t("web-talk-more")) : watching}
      </div>
      <div class="sheet" hidden={!open}>
        {open === "moves" && moves}
        {open === "chat" && <Chat live={live} match={match} />}
        {small && (
          <div class="side" hidden={open !== "more"}>
            {more}
            {watching}
          </div>
        )}
      </div>
    </section>
  );
}

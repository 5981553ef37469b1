/** A line of chat as a moderator sees it, with the button that removes it. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Schemas } from "../api/types.ts";
import { classes } from "../ui/classes.ts";
import { IconButton } from "../ui/Icon.tsx";
import { timeOfDay } from "../ui/words.ts";
import { t } from "../words/index.ts";
import { ActDialog } from "./ActDialog.tsx";
import { Who } from "./Who.tsx";

interface SaidLineProps {
  said: Schemas["Said"];
  /** Whether a report is about this very line. */
  reported?: boolean;
  removable?: boolean;
}

export function SaidLine({ said, reported, removable }: SaidLineProps): JSX.Element {
  const { at, player, spectator, removed, text } = said;
  const [removing, setRemoving] = useState(false);
  const tags = [
    timeOfDay(at),
    spectator && t("web-chat-spectator"),
    reported && t("web-said-reported"),
    removed && t("web-said-removed"),
  ];
  return (
    <li class={classes(reported && "reported", removed && "removed")}>
      <p>
        <Who player={player} /> <bdi class="text">{text}</bdi>{" "}
        <small class="muted">{tags.filter(Boolean).join(" · ")}</small>
      </p>
      {removable && !removed && (
        <IconButton
          name="close"
          label={t("web-said-remove", { text })}
          onClick={() => setRemoving(true)}
        />
      )}
      {removing && (
        <ActDialog
          kind="remove_line"
          player={player}
          said={said}
          onClose={() => setRemoving(false)}
        />
      )}
    </li>
  );
}

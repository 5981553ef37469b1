/** One player's matches in a tournament, and what an organiser can do about them. */

import type { JSX } from "preact";
import type { StandingsRow } from "../api/types.ts";
import { notifyFailure } from "../state/notice.ts";
import { Action } from "../ui/Action.tsx";
import { Confirm } from "../ui/Confirm.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { t } from "../words/index.ts";
import { Entrant } from "./Entrant.tsx";
import { organises } from "./facts.ts";
import type { AtEvent } from "./follow.ts";
import { PairingList } from "./PairingList.tsx";
import { letBack, remove } from "./removal.ts";

interface EntrantDialogProps extends AtEvent {
  row: StandingsRow;
  onClose(): void;
}

export function EntrantDialog({ tournament, row, onClose }: EntrantDialogProps): JSX.Element {
  const { player, bot, state } = row;
  const theirs = tournament.pairings.filter(({ players }) => players.includes(player.id));
  const mayAct = organises(tournament) && !tournament.ending;
  return (
    <Dialog title={<Entrant row={row} />} onClose={onClose}>
      <div class="row">
        {!bot && player.kind !== "deleted" && (
          <a class="button" href={`players/${player.id}`}>
            {t("web-event-profile")}
          </a>
        )}
        {mayAct && state === "removed" && !bot && (
          <Action run={() => letBack(tournament, player).then(onClose)}>
            {t("web-run-let-back")}
          </Action>
        )}
        {mayAct && state !== "removed" && (
          <Confirm
            label={t("web-run-remove")}
            question={t("web-run-really-remove")}
            onConfirm={() => remove(tournament, player).then(onClose, notifyFailure)}
          />
        )}
      </div>
      {theirs.length > 0 && <PairingList tournament={tournament} pairings={theirs} dated />}
    </Dialog>
  );
}

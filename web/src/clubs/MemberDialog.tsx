/** What an organiser can do about one of a club's people. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { http } from "../api/http.ts";
import { reason } from "../api/refusal.ts";
import type { Schemas } from "../api/types.ts";
import { go } from "../app/router.ts";
import { me } from "../state/session.ts";
import { Action } from "../ui/Action.tsx";
import { Confirm } from "../ui/Confirm.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Name } from "../ui/Name.tsx";
import { Problem } from "../ui/Page.tsx";
import { t } from "../words/index.ts";
import type { AtClub } from "./club.ts";
import { addSlips, putAway } from "./unprinted.ts";

interface MemberDialogProps extends AtClub {
  member: Schemas["Member"];
  onClose(): void;
}

export function MemberDialog({ club, reload, member, onClose }: MemberDialogProps): JSX.Element {
  const { player, role, silenced, managed } = member;
  const [error, setError] = useState("");
  const path = { club: club.id, player: player.id };
  const isOther = player.id !== me.value?.id;

  async function act(request: Promise<unknown>): Promise<void> {
    await request.then(onClose, (refusal) => setError(reason(refusal)));
    reload();
  }
  const change = (body: Schemas["MemberChange"]) => (): Promise<void> =>
    act(http("PUT", "/api/v1/clubs/{club}/members/{player}", { path, body }));
  async function reset(): Promise<void> {
    const slip = await http("POST", "/api/v1/clubs/{club}/accounts/{player}/password", { path });
    addSlips(club.id, [slip]);
    go(`c/${club.id}/accounts`);
  }
  async function erase(): Promise<void> {
    await http("DELETE", "/api/v1/clubs/{club}/accounts/{player}", { path });
    putAway(club.id, [member]);
  }

  return (
    <Dialog title={<Name player={player} plain />} onClose={onClose}>
      <div class="stack tight asking">
        {managed && (
          <Confirm
            label={t("web-member-reset")}
            question={t("web-member-really-reset")}
            warning={t("web-member-reset-warning")}
            onConfirm={() => act(reset())}
          />
        )}
        {role === "removed" && (
          <Action run={change({ role: "member" })}>{t("web-member-let-back")}</Action>
        )}
        {role === "organiser" && (
          <Action run={change({ role: "member" })}>{t("web-member-demote")}</Action>
        )}
        {role === "member" && player.kind === "registered" && !managed && (
          <Action run={change({ role: "organiser" })}>{t("web-member-promote")}</Action>
        )}
        {role !== "removed" && (isOther || silenced) && (
          <Action run={change({ silenced: !silenced })}>
            {t(silenced ? "web-member-unsilence" : "web-member-silence")}
          </Action>
        )}
        {role !== "removed" && isOther && (
          <Confirm
            label={t("web-member-remove")}
            question={t("web-member-really-remove")}
            warning={t("web-member-remove-warning")}
            onConfirm={change({ role: "removed" })}
          />
        )}
        {managed && (
          <Confirm
            label={t("web-member-delete")}
            question={t("web-member-really-delete")}
            warning={t("web-member-delete-warning")}
            onConfirm={() => act(erase())}
          />
        )}
      </div>
      {error && <Problem>{error}</Problem>}
    </Dialog>
  );
}

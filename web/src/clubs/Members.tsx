/** A club's people. An organiser can open each one's menu. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Schemas } from "../api/types.ts";
import { useFetched } from "../api/use-fetched.ts";
import { useSteady } from "../api/use-steady.ts";
import { IconButton } from "../ui/Icon.tsx";
import { Name } from "../ui/Name.tsx";
import { Loaded } from "../ui/Page.tsx";
import { useFinder } from "../ui/paging.tsx";
import { t } from "../words/index.ts";
import type { AtClub } from "./club.ts";
import { MemberDialog } from "./MemberDialog.tsx";

type Member = Schemas["Member"];

function tagsOf({ role, silenced, managed }: Member): string {
  const tags = [
    role !== "member" && t("web-club-role", { role }),
    managed && t("web-member-managed"),
    silenced && t("web-member-silenced"),
  ];
  return tags.filter(Boolean).join(" · ");
}

function Roster({ club, reload, members }: AtClub & { members: Member[] }): JSX.Element {
  const { shown, finder } = useFinder(members, ({ player }) => [player.name]);
  const [picked, pick] = useState("");
  const open = members.find(({ player }) => player.id === picked);
  return (
    <>
      {finder}
      <ul class="roster" aria-label={t("web-club-members")}>
        {shown.map((member) => (
          <li key={member.player.id}>
            <span class="about">
              <Name player={member.player} />
              <small class="muted">{tagsOf(member)}</small>
            </span>
            {club.role === "organiser" && (
              <IconButton
                name="more"
                label={t("web-member-manage", { name: member.player.name })}
                onClick={() => pick(member.player.id)}
              />
            )}
          </li>
        ))}
      </ul>
      {open && <MemberDialog club={club} reload={reload} member={open} onClose={() => pick("")} />}
    </>
  );
}

export function Members({ club, reload }: AtClub): JSX.Element {
  const list = useSteady(useFetched("/api/v1/clubs/{club}/members", { path: { club: club.id } }));
  function reloadBoth(): void {
    list.reload();
    reload();
  }
  return (
    <div class="panel">
      <Loaded from={list}>
        {({ members }) => <Roster club={club} reload={reloadBoth} members={members} />}
      </Loaded>
    </div>
  );
}

/** The page of one club, and what each of its sections holds. */

import type { FunctionComponent, JSX } from "preact";
import { http } from "../api/http.ts";
import { useFetched } from "../api/use-fetched.ts";
import { useSteady } from "../api/use-steady.ts";
import { redirect } from "../app/router.ts";
import { EnterForm, LogInHere } from "../people/Entering.tsx";
import { notify } from "../state/notice.ts";
import { DeadEnd, Page, Problem, Waiting } from "../ui/Page.tsx";
import { Sections } from "../ui/Sections.tsx";
import { isolated, type Key, t } from "../words/index.ts";
import { Accounts } from "./Accounts.tsx";
import { ClubSettings } from "./ClubSettings.tsx";
import { ClubStandings } from "./ClubStandings.tsx";
import { type AtClub, belongs } from "./club.ts";
import { Members } from "./Members.tsx";
import { Overview } from "./Overview.tsx";

interface Section {
  path: string;
  name: Key;
  Body: FunctionComponent<AtClub>;
  forOrganisers?: boolean;
}

const SECTIONS: Section[] = [
  { path: "", name: "web-club-overview", Body: Overview },
  { path: "standings", name: "web-club-standings", Body: ClubStandings },
  { path: "members", name: "web-club-members", Body: Members },
  { path: "accounts", name: "web-accounts", Body: Accounts, forOrganisers: true },
  { path: "settings", name: "web-club-settings", Body: ClubSettings, forOrganisers: true },
];

/** `name` is what the address has, since only its code opens a closed club. */
function Door({ club, reload, name }: AtClub & { name: string }): JSX.Element {
  async function enter(): Promise<void> {
    await http("POST", "/api/v1/clubs/{club}/join", { path: { club: name } });
    notify(t("web-club-joined"));
    // A member's address outlasts a new code.
    redirect(`c/${club.id}`);
    reload();
  }
  if (club.role === "removed") return <p class="callout">{t("web-club-removed")}</p>;
  return (
    <div class="columns">
      <div class="panel">
        <EnterForm submit={t("web-club-join")} enter={enter} />
      </div>
    </div>
  );
}

interface ClubPageProps {
  name: string;
  section?: string;
}

export default function ClubPage({ name, section = "" }: ClubPageProps): JSX.Element {
  const found = useSteady(useFetched("/api/v1/clubs/{club}", { path: { club: name } }));
  const { data: club, error, reload } = found;
  if (!club) {
    if (!error) return <Waiting />;
    return (
      <DeadEnd title={t("web-club-not-shown")} why={error}>
        <p>{t("web-club-maybe-closed")}</p>
        <LogInHere />
      </DeadEnd>
    );
  }
  const { id, closed, members, role } = club;
  const sections = SECTIONS.filter(({ forOrganisers }) => !forOrganisers || role === "organiser");
  const open = sections.find(({ path }) => path === section.toLowerCase());
  return (
    <Page title={isolated(club.name)} lead={t("web-club-about", { closed, members })}>
      {!belongs(club) && <Door club={club} reload={reload} name={name} />}
      {(belongs(club) || !closed) && (
        <>
          <Sections
            label={t("web-club-sections")}
            page={`c/${id}`}
            sections={sections}
            current={open?.path}
          />
          {open ? (
            <open.Body club={club} reload={reload} />
          ) : (
            <Problem>{t("web-club-no-section")}</Problem>
          )}
        </>
      )}
    </Page>
  );
}

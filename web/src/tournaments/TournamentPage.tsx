/** The page of one tournament, from its entries to its podium. */

import type { JSX } from "preact";
import { withQuery } from "../app/base.ts";
import { redirect, route } from "../app/router.ts";
import { Segments } from "../ui/Form.tsx";
import { Invitation } from "../ui/Invitation.tsx";
import { Page, Panel, Problem } from "../ui/Page.tsx";
import { isolated, rich, t } from "../words/index.ts";
import { About } from "./About.tsx";
import { Bracket } from "./Bracket.tsx";
import { beingPlayed, hasPodium, isOwn, organises } from "./facts.ts";
import { type AtEvent, useTournament } from "./follow.ts";
import { OwnPart } from "./OwnPart.tsx";
import { Podium } from "./Podium.tsx";
import { Progress } from "./Progress.tsx";
import { Rounds } from "./Rounds.tsx";
import { Running } from "./Running.tsx";
import { Standings } from "./Standings.tsx";
import { useSummons } from "./summons.ts";
import { termsOf } from "./terms.ts";
import { Unshown } from "./Unshown.tsx";
import "./tournament.css";

const VIEWS = [
  { view: "bracket", name: "web-event-bracket", Body: Bracket },
  { view: "standings", name: "web-event-standings", Body: Standings },
  { view: "pairings", name: "web-event-pairings", Body: Rounds },
] as const;

/** The choice is in the address, so the back button returns to it from a match. */
function Results({ tournament }: AtEvent): JSX.Element {
  const views = VIEWS.slice(tournament.format === "knockout" ? 0 : 1);
  const open = views.find(({ view }) => view === route.value.query.get("show")) ?? views[0];
  if (tournament.pairings.length === 0 || !open) {
    return (
      <Panel title={t("web-event-players")}>
        <Standings tournament={tournament} />
      </Panel>
    );
  }
  return (
    <div class="panel">
      <Segments
        label={t("web-event-show")}
        name="show"
        options={views.map(({ view, name }) => [view, t(name)])}
        value={open.view}
        onChange={(show) => redirect(withQuery(location.pathname, { show }))}
      />
      <open.Body tournament={tournament} />
    </div>
  );
}

function Invite({ tournament: { code, club } }: AtEvent): JSX.Element {
  return (
    <Panel title={t("web-event-invite")}>
      <Invitation page="t" code={code} />
      {club && (
        <small class="muted">
          {rich("web-event-members-only", { club: <bdi>{club.name}</bdi> })}
        </small>
      )}
    </Panel>
  );
}

export default function TournamentPage({ name }: { name: string }): JSX.Element {
  const { tournament, error, refused } = useTournament(name);
  useSummons(tournament?.id, { tableless: !!tournament && !beingPlayed(tournament).some(isOwn) });
  if (!tournament) return <Unshown error={error} refused={refused} />;
  const { club, open, ending, status } = tournament;
  const runs = organises(tournament) && !ending;
  const isGathering = runs && status === "waiting";
  const lead = (
    <>
      {club && (
        <a href={`c/${club.id}`}>
          <bdi>{club.name}</bdi>
        </a>
      )}
      {club && " · "}
      {termsOf(tournament).join(" · ")}
    </>
  );
  return (
    <Page title={isolated(tournament.name)} lead={lead}>
      <Progress tournament={tournament} />
      {error && <Problem>{error}</Problem>}
      {hasPodium(tournament) && <Podium tournament={tournament} />}
      <div class="event">
        <div class="stack doing">
          <OwnPart tournament={tournament} />
          {runs && <Running tournament={tournament} />}
          {open && isGathering && <Invite tournament={tournament} />}
        </div>
        <div class="results">
          <Results tournament={tournament} />
        </div>
        <div class="stack telling">
          {open && !isGathering && <Invite tournament={tournament} />}
          <About tournament={tournament} />
        </div>
      </div>
    </Page>
  );
}

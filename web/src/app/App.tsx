/** The frame round every page, and which page an address leads to. */

import type { FunctionComponent, JSX } from "preact";
import { useErrorBoundary } from "preact/hooks";
import type { GameId } from "../api/types.ts";
import { gameIds, hasQuickMatch, hasRivals, uiOf } from "../games/index.ts";
import { Home } from "../pages/Home.tsx";
import { Join } from "../pages/Join.tsx";
import { fetchedCatalogue } from "../state/catalogue.ts";
import { loggedOut } from "../state/session.ts";
import { GameTabs } from "../ui/GameTabs.tsx";
import { lazy } from "../ui/lazy.tsx";
import { DeadEnd, Loaded } from "../ui/Page.tsx";
import { t } from "../words/index.ts";
import { Header } from "./Header.tsx";
import { type Section, sectionOf } from "./places.ts";
import { route } from "./router.ts";
import { Neighbours } from "./Ways.tsx";

const Account = lazy(() => import("../pages/Account.tsx"));
const ClubPage = lazy(() => import("../clubs/ClubPage.tsx"));
const Clubs = lazy(() => import("../clubs/Clubs.tsx"));
const Confirmation = lazy(() => import("../account/Confirmation.tsx"));
const Create = lazy(() => import("../pages/Create.tsx"));
const Daily = lazy(() => import("../pages/Daily.tsx"));
const DeviceLink = lazy(() => import("../account/DeviceLink.tsx"));
const Dossier = lazy(() => import("../moderation/Dossier.tsx"));
const Friends = lazy(() => import("../people/Friends.tsx"));
const Gallery = lazy(() => import("../pages/Gallery.tsx"));
const History = lazy(() => import("../history/History.tsx"));
const InboxPage = lazy(() => import("../notifications/InboxPage.tsx"));
const Leaders = lazy(() => import("../pages/Leaders.tsx"));
const Learn = lazy(() => import("../learn/Learn.tsx"));
const LoggedOut = lazy(() => import("../pages/LoggedOut.tsx"));
const MatchPage = lazy(() => import("../match/MatchPage.tsx"), { early: true });
const Moderation = lazy(() => import("../moderation/Moderation.tsx"));
const Plan = lazy(() => import("../tournaments/Plan.tsx"));
const PrintPage = lazy(() => import("../print/PrintPage.tsx"));
const Profile = lazy(() => import("../pages/Profile.tsx"));
const PuzzlePage = lazy(() => import("../puzzles/PuzzlePage.tsx"));
const QuickMatch = lazy(() => import("../pages/QuickMatch.tsx"));
const Recover = lazy(() => import("../account/Recover.tsx"));
const Reference = lazy(() => import("../reference/Reference.tsx"));
const Reset = lazy(() => import("../account/Reset.tsx"));
const Screen = lazy(() => import("../tournaments/Screen.tsx"));
const SlipLogIn = lazy(() => import("../clubs/SlipLogIn.tsx"));
const TournamentPage = lazy(() => import("../tournaments/TournamentPage.tsx"));
const Tournaments = lazy(() => import("../tournaments/Tournaments.tsx"));
const Unsubscribe = lazy(() => import("../account/Unsubscribe.tsx"));

/** The pages that a player who has been logged out needs as much as anyone. */
const WAYS_BACK = ["login", "recover", "reset", "link", "confirm", "unsubscribe"];

interface OfGameProps {
  section: string;
  name: string | undefined;
  /** Which games have this page. */
  has?(game: GameId): boolean;
  Page: FunctionComponent<{ game: GameId }>;
}

/** The page of the game that the address names, or else of the first. */
function OfGame({ section, name, has = () => true, Page }: OfGameProps): JSX.Element {
  const games = gameIds().filter(has);
  const game = name?.trim().toLowerCase() ?? games[0] ?? "";
  if (games.includes(game)) return <Page game={game} />;
  const why = gameIds().includes(game)
    ? t(hasRivals(game) ? "web-app-no-quick-match" : "web-app-played-alone", {
        game: uiOf(game).name,
      })
    : t("web-app-no-game");
  return (
    <Loaded from={fetchedCatalogue()}>
      {() => (
        <DeadEnd title={t("web-app-choose-game")} why={why}>
          <GameTabs games={games} path={section} />
        </DeadEnd>
      )}
    </Loaded>
  );
}

function pageAt(parts: string[]): JSX.Element | undefined {
  const [section, [, name, part, ...more]] = [sectionOf(parts), parts];
  if (section === undefined) return undefined;
  const named = { section, name };
  const pages: Record<Section, JSX.Element | false> = {
    "": <Home />,
    match: !!name && <MatchPage name={name} />,
    // A code that was written with a `#` before it ends up in the fragment.
    join: <Join typed={name ?? location.hash} />,
    players: !!name && <Profile name={name} />,
    new: <OfGame {...named} Page={Create} />,
    quick: <OfGame {...named} has={hasQuickMatch} Page={QuickMatch} />,
    leaders: <OfGame {...named} has={hasRivals} Page={Leaders} />,
    learn: <OfGame {...named} Page={Learn} />,
    tournaments: name ? name === "new" && <Plan /> : <Tournaments />,
    t:
      !!name &&
      (part ? part === "screen" && <Screen name={name} /> : <TournamentPage name={name} />),
    clubs: <Clubs />,
    c: !!name && <ClubPage name={name} section={part} />,
    friends: <Friends />,
    inbox: <InboxPage />,
    daily: <Daily />,
    puzzles: <PuzzlePage name={name} />,
    history: <History />,
    cards: <Gallery />,
    print: <PrintPage />,
    account: <Account section={name} />,
    login: <SlipLogIn />,
    recover: <Recover />,
    reset: <Reset />,
    link: <DeviceLink />,
    confirm: <Confirmation />,
    unsubscribe: <Unsubscribe />,
    moderation: <Moderation section={name} />,
    dossier: !!name && <Dossier name={name} />,
    reference: <Reference />,
  };
  const fits = more.length === 0 && (!part || section === "t" || section === "c");
  return (fits && pages[section]) || undefined;
}

function CurrentPage(): JSX.Element {
  const [fault] = useErrorBoundary(console.error);
  if (fault) return <DeadEnd title={t("web-app-fault")} why={t("web-app-fault-why")} />;
  const { parts } = route.value;
  // The address stays, so logging in leads back to the page.
  if (loggedOut.value && !WAYS_BACK.includes(parts[0] ?? ""))
    return <LoggedOut name={loggedOut.value} />;
  return pageAt(parts) ?? <DeadEnd title={t("web-app-no-page")} why={t("web-app-no-page-why")} />;
}

export function App(): JSX.Element {
  const { parts } = route.value;
  return (
    <>
      <Header />
      <Neighbours />
      <main tabindex={-1}>
        <CurrentPage key={parts.join("/")} />
      </main>
    </>
  );
}

/** The frame round every page, and which page an address leads to. */

import type { JSX } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { isGame } from "../games/index.ts";
import { MatchPage } from "../match/MatchPage.tsx";
import { Home } from "../pages/Home.tsx";
import { Join } from "../pages/Join.tsx";
import { lazy } from "../ui/lazy.tsx";
import { DeadEnd } from "../ui/Page.tsx";
import { Footer, Header } from "./Header.tsx";
import { route } from "./router.ts";

const Account = lazy(() => import("../pages/Account.tsx"));
const Create = lazy(() => import("../pages/Create.tsx"));
const Daily = lazy(() => import("../pages/Daily.tsx"));
const Gallery = lazy(() => import("../pages/Gallery.tsx"));
const History = lazy(() => import("../pages/History.tsx"));
const Leaders = lazy(() => import("../pages/Leaders.tsx"));
const Learn = lazy(() => import("../learn/Learn.tsx"));
const Profile = lazy(() => import("../pages/Profile.tsx"));
const QuickMatch = lazy(() => import("../pages/QuickMatch.tsx"));
const Reference = lazy(() => import("../reference/Reference.tsx"));

function pageAt([section = "", name]: string[]): JSX.Element | undefined {
  const game = name ?? "combat";
  const pages: Record<string, JSX.Element | false | undefined> = {
    "": <Home />,
    match: !!name && <MatchPage name={name} />,
    join: !!name && <Join code={name} />,
    players: !!name && <Profile name={name} />,
    new: isGame(game) && <Create game={game} />,
    quick: isGame(game) && <QuickMatch game={game} />,
    leaders: isGame(game) && <Leaders game={game} />,
    learn: isGame(game) && <Learn game={game} />,
    daily: <Daily />,
    history: <History />,
    cards: <Gallery />,
    account: <Account />,
    reference: <Reference />,
  };
  return (Object.hasOwn(pages, section) && pages[section]) || undefined;
}

function CurrentPage(): JSX.Element {
  const [fault] = useErrorBoundary(console.error);
  if (fault)
    return <DeadEnd title="Something went wrong" why="Reload the page. No move is lost." />;
  return (
    pageAt(route.value.parts) ?? <DeadEnd title="No such page" why="Nothing is at this address." />
  );
}

export function App(): JSX.Element {
  const { parts } = route.value;
  return (
    <>
      <Header />
      <main tabindex={-1}>
        <CurrentPage key={parts.join("/")} />
      </main>
      {parts[0] !== "match" && <Footer />}
    </>
  );
}

/** The puzzle that an address names: today's, a game's next, or one by its id. */

import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { GameId, Puzzle } from "../api/types.ts";
import { type Fetched, useFetched } from "../api/use-fetched.ts";
import { redirect } from "../app/router.ts";
import { isOwn, PUZZLE_GAMES } from "../games/index.ts";
import { GameTabs } from "../ui/GameTabs.tsx";
import { Loaded, Page, Waiting } from "../ui/Page.tsx";
import { t } from "../words/index.ts";
import { Solving } from "./Solving.tsx";
import "../styles/play.css";
import "./puzzles.css";

function Missing({ from }: { from: Fetched<Puzzle> }): JSX.Element {
  if (!from.error) return <Waiting />;
  return (
    <Page title={t("web-puzzle-not-shown")} narrow>
      <Loaded from={from}>{() => null}</Loaded>
      <GameTabs games={PUZZLE_GAMES} path="puzzles" />
      <a href="puzzles">{t("web-home-puzzle")}</a>
    </Page>
  );
}

/** The address becomes the puzzle's own, so that it can be shared or reloaded. */
function NextOf({ game }: { game: GameId }): JSX.Element {
  const next = useFetched("/api/v1/puzzles/next", { query: { game } });
  useEffect(() => next.data && redirect(`puzzles/${next.data.id}`), [next.data]);
  return <Missing from={next} />;
}

function Named({ id }: { id: string | undefined }): JSX.Element {
  const daily = useFetched("/api/v1/puzzles/daily", id ? null : {});
  const named = useFetched("/api/v1/puzzles/{puzzle}", id ? { path: { puzzle: id } } : null);
  const fetched = id ? named : daily;
  // A try outlasts a break in the connection, and midnight.
  const first = useRef<Puzzle>(undefined);
  first.current ??= fetched.data;
  return first.current ? <Solving puzzle={first.current} /> : <Missing from={fetched} />;
}

export default function PuzzlePage({ name }: { name: string | undefined }): JSX.Element {
  const game = name?.toLowerCase();
  return isOwn(game) ? <NextOf game={game} /> : <Named id={name} />;
}

/** A tournament for a projector: one screen that never scrolls, and needs no hand. */

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { absolute } from "../app/base.ts";
import { classes } from "../ui/classes.ts";
import { IconButton } from "../ui/Icon.tsx";
import { Problem, useTitle } from "../ui/Page.tsx";
import Qr from "../ui/Qr.tsx";
import { isolated, t } from "../words/index.ts";
import { Tree } from "./Bracket.tsx";
import { hasPodium } from "./facts.ts";
import { type AtEvent, useTournament } from "./follow.ts";
import { Podium } from "./Podium.tsx";
import { Progress } from "./Progress.tsx";
import { Field, Tables, useTurns } from "./ScreenLists.tsx";
import { termsOf } from "./terms.ts";
import { tiesOf } from "./ties.ts";
import { Unshown } from "./Unshown.tsx";
import "./tournament.css";
import "./screen.css";

/** The last rounds of a knockout, whose bracket can be read from across a room. */
const BRACKET_ROUNDS = 4;

function Body({ tournament, held }: AtEvent & { held: boolean }): JSX.Element {
  const { format, round, seats, ending } = tournament;
  const turn = useTurns(held);
  const bracket = useMemo(() => (format === "knockout" ? tiesOf(tournament) : []), [tournament]);
  const first = Math.max(bracket.length - BRACKET_ROUNDS + 1, 1);
  if (format === "knockout" && round >= first)
    return <Tree tournament={tournament} columns={bracket.slice(first - 1)} first={first} />;
  return (
    <>
      <Field tournament={tournament} turn={turn} />
      {round > 0 && seats > 1 && !ending && <Tables tournament={tournament} turn={turn} />}
    </>
  );
}

function Way({ tournament: { code, open } }: AtEvent): JSX.Element {
  const link = absolute(`t/${code}`);
  const address = link.slice(0, -code.length).replace(/^https?:\/\//, "");
  return (
    <section class="way">
      <h2>{t(open ? "web-screen-join" : "web-screen-follow")}</h2>
      <Qr text={link} />
      <p dir="ltr">
        {address}
        <b>{code}</b>
      </p>
    </section>
  );
}

function fillScreen(): void {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  change.catch(() => {});
}

function Shown({ tournament, error }: AtEvent & { error?: string }): JSX.Element {
  const [held, hold] = useState(false);
  useTitle(tournament.name);
  const hasEnded = hasPodium(tournament);
  return (
    <div class={classes("screen", tournament.status === "waiting" && "gathering")}>
      <header>
        <div>
          <h1>{isolated(tournament.name)}</h1>
          <p class="muted">{termsOf(tournament).join(" · ")}</p>
        </div>
        <Progress tournament={tournament} />
      </header>
      <div class="lists">
        <Body tournament={tournament} held={held} />
        {hasEnded ? <Podium tournament={tournament} /> : <Way tournament={tournament} />}
      </div>
      <div class="tools">
        {error && <Problem>{error}</Problem>}
        <a href={`t/${tournament.code}`}>{t("web-event-back")}</a>
        <IconButton
          name={held ? "play" : "pause"}
          label={t("web-screen-hold")}
          pressed={held}
          onClick={() => hold(!held)}
        />
        {document.fullscreenEnabled && (
          <IconButton name="fit" label={t("web-screen-full")} onClick={fillScreen} />
        )}
      </div>
    </div>
  );
}

export default function Screen({ name }: { name: string }): JSX.Element {
  const { tournament, error, refused } = useTournament(name);
  if (!tournament) return <Unshown error={error} refused={refused} />;
  return <Shown tournament={tournament} error={error} />;
}

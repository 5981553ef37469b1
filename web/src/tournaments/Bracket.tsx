/** A knockout's bracket. A large one is drawn in parts. */

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { me } from "../state/session.ts";
import { classes } from "../ui/classes.ts";
import { Select } from "../ui/Form.tsx";
import { usePages } from "../ui/paging.tsx";
import { decimal } from "../ui/words.ts";
import { t } from "../words/index.ts";
import { Entrant } from "./Entrant.tsx";
import type { AtEvent } from "./follow.ts";
import { roundName } from "./Progress.tsx";
import { type Side, type Tie, tiesOf } from "./ties.ts";
import "./bracket.css";

/** The rounds that one part shows, which is all of them for 32 players. */
const DEPTH = 5;

function isMine(side: Side | undefined): boolean {
  return !!side && side.row.player.id === me.value?.id;
}

function Line({ side, tie, empty }: { side?: Side; tie: Tie; empty: string }): JSX.Element {
  if (!side) return <p class="muted">{empty}</p>;
  const isThrough = side.row === tie.winner;
  return (
    <p class={classes(isThrough && "through")} aria-current={isMine(side)}>
      <Entrant row={side.row} />
      {isThrough && <span class="unseen">{t("web-event-through")}</span>}
      {side.points !== undefined && <span>{decimal(side.points)}</span>}
    </p>
  );
}

interface TreeProps extends AtEvent {
  /** The ties of each round that is shown. */
  columns: Tie[][];
  /** The round of the first column. */
  first: number;
}

export function Tree({ tournament, columns, first }: TreeProps): JSX.Element {
  return (
    <section class="bracket" aria-label={t("web-event-bracket")} tabindex={0}>
      {columns.map((ties, i) => {
        const name = roundName(tournament, first + i);
        const empty = t(first + i === 1 ? "web-pairing-bye" : "web-event-undecided");
        return (
          <div key={name}>
            <h2>{name}</h2>
            <ol aria-label={name}>
              {ties.map((tie) => (
                <li key={tie.number}>
                  <div class="tie">
                    <Line side={tie.sides[0]} tie={tie} empty={empty} />
                    <Line side={tie.sides[1]} tie={tie} empty={empty} />
                  </div>
                </li>
              ))}
            </ol>
          </div>
        );
      })}
    </section>
  );
}

function Part({ tournament, columns, first }: TreeProps): JSX.Element {
  const [ties = []] = columns;
  const own = ties.findIndex(({ sides }) => sides.some(isMine));
  const { shown, from, pager } = usePages(ties, 2 ** (DEPTH - 1), own);
  const part = columns.map((all, i) => all.slice(from >> i, (from + shown.length) >> i));
  return (
    <>
      {pager}
      <Tree tournament={tournament} columns={part} first={first} />
    </>
  );
}

export function Bracket({ tournament }: AtEvent): JSX.Element {
  const bracket = useMemo(() => tiesOf(tournament), [tournament]);
  const latest = Math.max(bracket.length - DEPTH + 1, 1);
  const [first, setFirst] = useState(Math.min(tournament.round, latest));
  const rounds = Array.from({ length: latest }, (_, i) => i + 1);
  return (
    <>
      {latest > 1 && (
        <Select
          label={t("web-event-from-round")}
          name="from"
          options={rounds.map((round) => [`${round}`, roundName(tournament, round)])}
          value={`${first}`}
          onChange={(round) => setFirst(Number(round))}
        />
      )}
      <Part
        key={first}
        tournament={tournament}
        columns={bracket.slice(first - 1, first - 1 + DEPTH)}
        first={first}
      />
    </>
  );
}

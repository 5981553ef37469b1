/** A table's numbers, in a strip above it. Those of one name stand together. */

import type { JSX } from "preact";
import { SeatMark } from "../../ui/SeatMark.tsx";
import { rich } from "../../words/index.ts";
import { areasOf, type Counter, nameOf, type Table } from "./vocabulary.ts";

function Count({ counter, names }: { counter: Counter; names: string[] }): JSX.Element {
  const { seat, value, goal } = counter;
  const isOwned = typeof seat === "number";
  const hasGoal = typeof goal === "number";
  return (
    <dd>
      {isOwned && <SeatMark seat={seat} />}
      {isOwned && <bdi>{names[seat]}</bdi>}
      <span>{hasGoal ? rich("web-shared-toward", { value, goal }) : <b>{value}</b>}</span>
      {hasGoal && !isOwned && <progress value={value} max={goal} aria-label={nameOf(counter)} />}
    </dd>
  );
}

export function Counters({ table, names }: { table: Table; names: string[] }): JSX.Element | null {
  const counters = areasOf(table, "counter");
  if (counters.length === 0) return null;
  return (
    <dl class="progress counters">
      {[...new Set(counters.map(nameOf))].map((name) => (
        <div key={name}>
          <dt>{name}</dt>
          {counters
            .filter((counter) => nameOf(counter) === name)
            .map((counter, i) => (
              <Count key={i} counter={counter} names={names} />
            ))}
        </div>
      ))}
    </dl>
  );
}

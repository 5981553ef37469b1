/** The pairings of one round, which is the latest until another is chosen. An arena's are one list. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Select } from "../ui/Form.tsx";
import { t } from "../words/index.ts";
import { isOwn } from "./facts.ts";
import type { AtEvent } from "./follow.ts";
import { PairingList } from "./PairingList.tsx";
import { roundName } from "./Progress.tsx";

export function Rounds({ tournament }: AtEvent): JSX.Element {
  const [chosen, choose] = useState<number | null>(null);
  if (tournament.format === "arena")
    return <PairingList tournament={tournament} pairings={tournament.pairings.toReversed()} />;
  const round = chosen ?? tournament.round;
  const pairings = tournament.pairings
    .filter((pairing) => pairing.round === round)
    .sort((a, b) => Number(isOwn(b)) - Number(isOwn(a)) || (a.tie ?? 0) - (b.tie ?? 0));
  const rounds = Array.from({ length: tournament.round }, (_, i) => i + 1);
  return (
    <>
      <Select
        key={tournament.round}
        label={t("web-event-round")}
        name="round"
        options={rounds.map((it) => [`${it}`, roundName(tournament, it)])}
        value={`${round}`}
        onChange={(it) => choose(Number(it) < tournament.round ? Number(it) : null)}
      />
      <PairingList tournament={tournament} pairings={pairings} />
    </>
  );
}
